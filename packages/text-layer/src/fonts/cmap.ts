import { allowance } from '../allowance.ts';
import { ARRAY, ARRAY_END, END, Lexer, NAME, NUMBER, opcode, STRING } from '../content/lexer.ts';
import { type Assets, loadAsset } from '../pdfjs/assets.ts';
import { parseBinaryCMap } from '../pdfjs/fonts.ts';

/** From a character code to a CID or to text. */
export interface CMap {
  /** For each length of code from one byte up, pairs of lowest and highest. */
  codespace: number[][];
  vertical: boolean;
  lookup(code: number): number | string | undefined;
}

/** A map that the file spells out. */
export interface ParsedCMap extends CMap {
  /** Calls `visit` with the first and last code of each entry, and the target of the first. */
  forEachEntry(visit: (low: number, high: number, target: number | string) => void): void;
}

const fromUtf16Bytes = (bytes: string): string => Buffer.from(bytes, 'latin1').swap16().toString('utf16le');

function inherit(map: CMap, parent: CMap | undefined): CMap {
  if (!parent) return map;
  const codespace = map.codespace.some((ranges) => ranges.length > 0) ? map.codespace : parent.codespace;
  return { codespace, vertical: map.vertical, lookup: (code) => map.lookup(code) ?? parent.lookup(code) };
}

/** The predefined CMaps, each parsed when it is first used. */
export class NamedCMaps {
  private readonly parsed = new Map<string, CMap>();
  private readonly assets: Assets;

  constructor(assets: Assets) {
    this.assets = assets;
  }

  get(name: string): CMap {
    if (name.startsWith('Identity'))
      return { codespace: [[], [0, 0xffff]], vertical: name === 'Identity-V', lookup: (code) => code };
    const map = this.parsed.get(name) ?? this.parse(name);
    this.parsed.set(name, map);
    return map;
  }

  private parse(name: string): CMap {
    // The name comes from the document and becomes a path.
    if (!/^[\w-]+$/.test(name)) throw new RangeError('Not the name of a CMap');
    const { map, parent } = parseBinaryCMap(loadAsset(this.assets, `cmaps/${name}.bcmap`));
    const lookup = (code: number): number | string | undefined => {
      const value = map.lookup(code);
      return typeof value === 'string' ? fromUtf16Bytes(value) : value;
    };
    return inherit(
      { codespace: map.codespaceRanges, vertical: map.vertical, lookup },
      parent ? this.get(parent) : undefined,
    );
  }
}

function codeAt({ kinds, values, ends, strings }: Lexer, index: number): number {
  if (kinds[index] === NUMBER) return values[index]!;
  let code = 0;
  for (let at = values[index]!; at < ends[index]!; at++) code = code * 256 + strings[at]!;
  return code;
}

/** No glyph stands for more text than this, in UTF-16 bytes; the format allows 512. */
const MAX_TARGET_BYTES = 128;
/** The high byte of Arabic letters. Latin, Greek and Cyrillic come before. */
const ARABIC_BLOCK = 6;

/** Ghostscript 10.0 writes each later letter of a ligature with the low byte of the one before: 0644 4427 for 0644 0627. */
function mendLigature(text: string): string {
  const codes = Array.from(text, (letter) => letter.charCodeAt(0));
  const block = codes[0]! >> 8;
  const isShifted = codes.every((code, index) => index === 0 || code >> 8 === (codes[index - 1]! & 255));
  return isShifted && block <= ARABIC_BLOCK && text >= 'A'
    ? String.fromCharCode(...codes.map((code) => (block << 8) | (code & 255)))
    : text;
}

function targetAt({ kinds, values, ends, strings }: Lexer, index: number): number | string {
  if (kinds[index] === NUMBER) return values[index]!;
  if (kinds[index] !== STRING) return '';
  let at = values[index]!;
  const end = Math.min(ends[index]!, at + MAX_TARGET_BYTES);
  let text = (end - at) % 2 === 1 ? String.fromCharCode(strings[at++]!) : '';
  for (; at < end; at += 2) text += String.fromCharCode(strings[at]! * 256 + strings[at + 1]!);
  return text.length > 1 ? mendLigature(text) : text;
}

interface Range {
  low: number;
  high: number;
  target: number | string;
}

function lookUpRange(ranges: readonly Range[], code: number): number | string | undefined {
  allowance.spendOperators(ranges.length >> 8);
  let index = ranges.length - 1;
  while (index >= 0 && !(code >= ranges[index]!.low && code <= ranges[index]!.high)) index--;
  if (index < 0) return undefined;
  const { low, target } = ranges[index]!;
  if (typeof target === 'number') return target + code - low;
  return target.slice(0, -1) + String.fromCharCode(target.charCodeAt(target.length - 1) + code - low);
}

function readRanges(lexer: Lexer, singles: Map<number, number | string>, ranges: Range[]): void {
  for (let index = 0; index + 2 < lexer.count; index += 3) {
    const low = codeAt(lexer, index);
    const high = codeAt(lexer, index + 1);
    if (lexer.kinds[index + 2] === ARRAY) {
      for (let code = low; ++index + 2 < lexer.count && lexer.kinds[index + 2] !== ARRAY_END; code++)
        singles.set(code, targetAt(lexer, index + 2));
    } else if (low === high) singles.set(low, targetAt(lexer, index + 2));
    else ranges.push({ low, high, target: targetAt(lexer, index + 2) });
  }
}

const SINGLES = [opcode('endbfchar'), opcode('endcidchar')];
const RANGES = [opcode('endbfrange'), opcode('endcidrange')];
const CODESPACE = opcode('endcodespacerange');
const USE_CMAP = opcode('usecmap');

/** Unlike pdf.js's parser this leaves ranges unexpanded: a page uses a few dozen codes of the thousands that they span. */
export function parseCMap(bytes: Uint8Array, named: NamedCMaps): ParsedCMap {
  const singles = new Map<number, number | string>();
  const ranges: Range[] = [];
  const map: CMap = {
    codespace: [[], [], [], []],
    vertical: false,
    lookup: (code) => singles.get(code) ?? lookUpRange(ranges, code),
  };
  let parent: CMap | undefined;
  const lexer = new Lexer([bytes]);
  for (let code = lexer.next(); code !== END; code = lexer.next()) {
    allowance.spendOperators(1 + lexer.count);
    if (SINGLES.includes(code)) {
      for (let index = 0; index + 1 < lexer.count; index += 2)
        singles.set(codeAt(lexer, index), targetAt(lexer, index + 1));
    } else if (RANGES.includes(code)) readRanges(lexer, singles, ranges);
    else if (code === CODESPACE) {
      for (let index = 0; index + 1 < Math.min(lexer.count, MAX_CODESPACE_BOUNDS); index += 2)
        map.codespace[lexer.ends[index]! - lexer.values[index]! - 1]?.push(
          codeAt(lexer, index),
          codeAt(lexer, index + 1),
        );
    } else if (code === USE_CMAP && lexer.kinds[0] === NAME) parent = named.get(lexer.text(0));
    else if (lexer.after('WMode') >= 0) map.vertical = lexer.number(1) === 1;
  }
  return {
    ...inherit(map, parent),
    forEachEntry(visit) {
      singles.forEach((target, code) => void visit(code, code, target));
      for (const { low, high, target } of ranges) visit(low, high, target);
    },
  };
}

/** A section holds at most a hundred ranges. */
const MAX_CODESPACE_BOUNDS = 200;

/** How many bytes the code at `at` has. */
export function codeLength({ codespace }: CMap, bytes: Uint8Array, at: number): number {
  let code = 0;
  for (let length = 1; length <= codespace.length; length++) {
    code = code * 256 + bytes[at + length - 1]!;
    const bounds = codespace[length - 1]!;
    for (let i = 0; i < bounds.length && i < MAX_CODESPACE_BOUNDS; i += 2)
      if (code >= bounds[i]! && code <= bounds[i + 1]!) return length;
  }
  return codespace[0]!.length > 0 ? 1 : 2;
}
