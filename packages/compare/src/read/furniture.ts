import { type Block, isBody } from '@pdfx/core/internal';
import { fold } from '@pdfx/languages';

/** The share of a line's words that headers and footers must hold, for it to be one of them that OCR misread. */
const MIN_KNOWN = 0.6;

/** Without numbers, which change from page to page. */
const wordsIn = (text: string): string[] => fold(text).match(/\p{L}+/gu) ?? [];

/** The headers, footers and watermarks of a version, which the other version may have in its body. */
export class Furniture {
  readonly #lines: Set<string>;
  readonly #words: Set<string>;

  constructor(blocks: readonly Block[]) {
    const asides = blocks.filter((block) => !isBody(block) && block.kind !== 'struck' && block.kind !== 'comment');
    const lines = asides.map(({ text }) => wordsIn(text)).filter(({ length }) => length > 0);
    this.#lines = new Set(lines.map((words) => words.join(' ')));
    this.#words = new Set(lines.flat());
  }

  has(line: string): boolean {
    return this.#lines.has(wordsIn(line).join(' '));
  }

  /** Whether most words of a line are in these headers and footers, or in those of the other version. */
  resembles(line: string, other: Furniture): boolean {
    // A lone letter is as often a piece of a logo or of a misread number.
    const words = wordsIn(line).filter(({ length }) => length > 1);
    const known = words.filter((word) => this.#words.has(word) || other.#words.has(word));
    return words.length > 0 && known.length >= MIN_KNOWN * words.length;
  }
}
