import type { Wording } from '../language/vocabulary.ts';
import type { Finding, Match, Span } from '../types.ts';
import { withoutOverlaps } from './spans.ts';
import { BARRIER, lastAtMost } from './view.ts';

/** `start` to `end` of the string at index `source`. */
interface SourceSpan extends Span {
  source: number;
}

/** One text to search, written from pieces of many strings. It knows where each piece came from. */
export class Transcript {
  text = '';
  readonly sources: readonly string[];
  /** The words of the languages that it is read in. */
  readonly wording: Wording;
  /** The values that their place gives away, such as the cells under "Name". */
  readonly given: Finding[] = [];
  readonly #offsets: number[] = [];
  readonly #pieces: (SourceSpan & { length: number })[] = [];

  constructor(sources: readonly string[], wording: Wording) {
    this.wording = wording;
    this.sources = sources;
  }

  /** Adds text that is only there to be read beside the pieces, such as a column's header. */
  note(text: string): void {
    this.text += text;
  }

  /** Ends a passage: nothing is read across this point. */
  close(): void {
    this.text += `\n${BARRIER}\n`;
  }

  /** Adds a piece of a string, as it is written or, if it is encoded, as `decoded`. */
  quote(source: number, start = 0, end: number = this.sources[source]!.length, decoded?: string): void {
    const text = decoded ?? this.sources[source]!.slice(start, end);
    this.#offsets.push(this.text.length);
    this.#pieces.push({ source, start, end, length: text.length });
    this.text += text;
  }

  /** The matches of the transcript as matches of the strings, by their index, in order and without overlaps. */
  place<M extends Match>(matches: readonly M[]): Map<number, M[]> {
    const placed = new Map<number, M[]>();
    for (const match of matches) {
      for (const { source, start, end } of this.#locate(match)) {
        if (!placed.has(source)) placed.set(source, []);
        placed.get(source)!.push({ ...match, start, end });
      }
    }
    const inOrder = [...placed].sort(([a], [b]) => a - b);
    return new Map(inOrder.map(([source, list]) => [source, withoutOverlaps(list)]));
  }

  #locate({ start, end }: Span): SourceSpan[] {
    const spans: SourceSpan[] = [];
    for (let index = Math.max(0, lastAtMost(this.#offsets, start)); this.#offsets[index]! < end; index++) {
      const piece = this.#pieces[index]!;
      const [from, to] = [start - this.#offsets[index]!, end - this.#offsets[index]!];
      if (from >= piece.length) continue;
      const isEncoded = piece.length !== piece.end - piece.start;
      const span = {
        source: piece.source,
        start: isEncoded ? piece.start : piece.start + Math.max(0, from),
        end: isEncoded ? piece.end : Math.min(piece.start + to, piece.end),
      };
      const last = spans.at(-1);
      if (last?.source === span.source && last.end === span.start) last.end = span.end;
      else spans.push(span);
    }
    return spans;
  }
}
