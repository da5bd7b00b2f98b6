import { gather, type TextEdit } from '@pdfx/core/internal';
import { nameKey } from '../names/name.ts';
import { linePieces, withoutOverlaps } from '../text/spans.ts';
import { keyOf, plain } from '../text/view.ts';
import type { Match } from '../types.ts';
import { checkMap, emptyMap, type PiiMap, PLACEHOLDER, unescaped } from './map.ts';

/** The kind of text that looks like a placeholder which the map has given to a value. */
export const LITERAL = 'LITERAL';
const PARTS = /^\[([A-Z_]+)_(\d+)([a-z]*)(_[\da-f]+)?\]$/;

export interface Replacement extends TextEdit {
  kind: string;
}

/** From the second spelling of a value on: b to z, ba and so on. */
const spellingMark = (index: number): string =>
  [...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('');

/** Gives each value a number, and each spelling of it a letter, so that every text can be restored exactly. */
export class Placeholders {
  readonly map: PiiMap;
  readonly #suffix: string;
  /** Only the spellings that their key does not lead to: in a large table, nearly every value has just one. */
  readonly #bySpelling = new Map<string, string>();
  /** The number of each value, by kind and identity. */
  readonly #numbers = new Map<string, Map<string, number>>();
  /** The stems, such as `PERSON_1`, that the map holds with a letter. */
  readonly #strayStems = new Set<string>();
  /** The last number of each kind, and the last spelling of each stem that has several. */
  readonly #counts = new Map<string, number>();

  constructor(map: PiiMap = emptyMap(), tag?: string) {
    checkMap(map);
    this.map = { ...(tag && { tag }), ...map, values: { ...map.values } };
    // Checked while it is small, and so never again.
    checkMap(this.map);
    this.#suffix = tag ? `_${this.map.tag}` : '';
    for (const placeholder in map.values) this.#learn(placeholder, map.values[placeholder]!);
  }

  /** Takes each text before any of it is redacted: what looks like a placeholder in it is never given out. */
  reserve(text: string): void {
    for (const placeholder of text.match(PLACEHOLDER)?.map(unescaped) ?? []) {
      if (placeholder in this.map.values) continue;
      this.map.values[placeholder] = placeholder;
      this.#learn(placeholder, placeholder);
    }
  }

  /**
   * The edits that redact a text, in order. A value gets one on each of its lines, so that lines and cells stay.
   * The placeholders of a text that `wasRedacted` are real ones, and stay.
   */
  replacements(text: string, matches: readonly Match[] = [], wasRedacted = false): Replacement[] {
    if (matches.length === 0 && !text.includes('_')) return [];
    const pieces = gather(matches, (match) => linePieces(text, match));
    const literals = (wasRedacted ? [] : [...text.matchAll(PLACEHOLDER)])
      .filter(([written]) => this.map.values[unescaped(written)] !== unescaped(written))
      .map(({ index, 0: written }) => ({
        kind: LITERAL,
        start: index,
        end: index + written.length,
        identity: written,
      }));
    return withoutOverlaps([...pieces, ...literals]).map(({ kind, start, end, identity }) => ({
      kind,
      start,
      end,
      text: this.#placeholder(kind, identity, text.slice(start, end)),
    }));
  }

  #learn(placeholder: string, value: string): void {
    const [, kind, number, spelling, suffix = ''] = PARTS.exec(placeholder) ?? [];
    if (!kind || suffix !== this.#suffix) return;
    if (spelling) this.#strayStems.add(`${kind}_${number}`);
    if (value === placeholder) return;
    const identity = (kind === 'PERSON' ? nameKey : keyOf)(plain(value));
    if (!this.#numbersOf(kind).has(identity)) this.#numbersOf(kind).set(identity, Number(number));
    if (this.#givenTo(value) === undefined) this.#bySpelling.set(value, placeholder);
  }

  #givenTo(value: string, key = keyOf(plain(value))): string | undefined {
    for (const [kind, numbers] of this.#numbers) {
      const placeholder = numbers.has(key) && `[${kind}_${numbers.get(key)}${this.#suffix}]`;
      if (placeholder && this.map.values[placeholder] === value) return placeholder;
    }
    return this.#bySpelling.get(value);
  }

  #placeholder(kind: string, identity: string, value: string): string {
    const key = keyOf(plain(value));
    const given = this.#givenTo(value, key);
    if (given) return given;
    const stem = `${kind}_${this.#numberOf(kind, identity)}`;
    const first = `[${stem}${this.#suffix}]`;
    let placeholder = first;
    while (placeholder in this.map.values) placeholder = `[${stem}${spellingMark(this.#next(stem))}${this.#suffix}]`;
    this.map.values[placeholder] = value;
    if (placeholder !== first || key !== identity) this.#bySpelling.set(value, placeholder);
    return placeholder;
  }

  #numberOf(kind: string, identity: string): number {
    const numbers = this.#numbersOf(kind);
    let number = numbers.get(identity);
    if (number !== undefined) return number;
    do number = this.#next(kind);
    while (`[${kind}_${number}${this.#suffix}]` in this.map.values || this.#strayStems.has(`${kind}_${number}`));
    numbers.set(identity, number);
    return number;
  }

  #numbersOf(kind: string): Map<string, number> {
    if (!this.#numbers.has(kind)) this.#numbers.set(kind, new Map());
    return this.#numbers.get(kind)!;
  }

  #next(counter: string): number {
    const count = (this.#counts.get(counter) ?? 0) + 1;
    this.#counts.set(counter, count);
    return count;
  }
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let kept = 0;
  const pieces: string[] = [];
  for (const edit of edits) {
    pieces.push(text.slice(kept, edit.start), edit.text);
    kept = edit.end;
  }
  pieces.push(text.slice(kept));
  return pieces.join('');
}
