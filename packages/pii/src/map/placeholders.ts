import type { TextEdit } from '@pdfx/core/internal';
import { nameKey } from '../names/name.ts';
import { linePieces, withoutOverlaps } from '../text/spans.ts';
import { keyOf, plain } from '../text/view.ts';
import type { Match } from '../types.ts';
import { checkMap, emptyMap, type PiiMap, PLACEHOLDER, unescaped } from './map.ts';

/** The kind of text that looks like a placeholder which the map has given to a value. */
export const LITERAL = 'LITERAL';
const PARTS = /^\[(([A-Z_]+)_\d+)[a-z]*(_[\da-f]+)?\]$/;

export interface Replacement extends TextEdit {
  kind: string;
}

/** Nothing for the first spelling of a value, then b to z, ba and so on. */
const spellingMark = (index: number): string =>
  index === 0 ? '' : [...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('');

/** Gives each value a number, and each spelling of it a letter, so that every text can be restored exactly. */
export class Placeholders {
  readonly map: PiiMap;
  readonly #suffix: string;
  readonly #bySpelling = new Map<string, string>();
  /** Such as `PERSON_1`, by kind and identity. */
  readonly #stems = new Map<string, string>();
  readonly #usedStems = new Set<string>();
  /** The last number of each kind, and the count of spellings of each stem. */
  readonly #counts = new Map<string, number>();

  /** `texts` are all that will be redacted: what looks like a placeholder in them is never given out. */
  constructor(texts: Iterable<string>, map: PiiMap = emptyMap(), tag?: string) {
    checkMap(map);
    this.map = { ...(tag && { tag }), ...map, values: { ...map.values } };
    this.#suffix = tag ? `_${this.map.tag}` : '';
    for (const text of texts) {
      for (const written of text.match(PLACEHOLDER) ?? []) this.map.values[unescaped(written)] ??= unescaped(written);
    }
    for (const [placeholder, value] of Object.entries(this.map.values)) this.#learn(placeholder, value);
  }

  /** The edits that redact a text, in order. A value gets one on each of its lines, so that lines and cells stay. */
  replacements(text: string, matches: readonly Match[] = []): Replacement[] {
    if (matches.length === 0 && !text.includes('_')) return [];
    const pieces = matches.flatMap((match) => linePieces(text, match));
    const literals = [...text.matchAll(PLACEHOLDER)]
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
    const [, stem, kind, suffix = ''] = PARTS.exec(placeholder) ?? [];
    if (!stem || suffix !== this.#suffix) return;
    this.#usedStems.add(stem);
    if (value === placeholder) return;
    this.#bySpelling.set(value, placeholder);
    this.#stems.set(`${kind} ${(kind === 'PERSON' ? nameKey : keyOf)(plain(value))}`, stem);
  }

  #placeholder(kind: string, identity: string, value: string): string {
    let placeholder = this.#bySpelling.get(value);
    if (placeholder) return placeholder;
    const stem = this.#stem(kind, identity);
    do placeholder = `[${stem}${spellingMark(this.#next(stem) - 1)}${this.#suffix}]`;
    while (placeholder in this.map.values);
    this.map.values[placeholder] = value;
    this.#bySpelling.set(value, placeholder);
    return placeholder;
  }

  #stem(kind: string, identity: string): string {
    let stem = this.#stems.get(`${kind} ${identity}`);
    if (stem) return stem;
    do stem = `${kind}_${this.#next(kind)}`;
    while (this.#usedStems.has(stem));
    this.#stems.set(`${kind} ${identity}`, stem);
    return stem;
  }

  #next(counter: string): number {
    const count = (this.#counts.get(counter) ?? 0) + 1;
    this.#counts.set(counter, count);
    return count;
  }
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let kept = 0;
  let edited = '';
  for (const edit of edits) {
    edited += text.slice(kept, edit.start) + edit.text;
    kept = edit.end;
  }
  return edited + text.slice(kept);
}
