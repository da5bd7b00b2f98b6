import type { Grey } from '../src/image/grey.ts';
import type { Framing } from '../src/lines/strip.ts';

/** A made-up line as it comes off a scanner, with what it says. */
export interface PrintedLine {
  image: Grey;
  label: string;
}

/** What a line network of ours is trained from. */
export interface Script {
  /** Tesseract's model that it starts as. */
  model: string;
  framing: Framing;
  /** What it writes, beside the blank. */
  characters: string;
  /** Pairs of a character and the one of Tesseract's that it starts from, where that is another. */
  starts: string;
  /** `fonts` is a folder, and `texts` are those to take words from. */
  createPrinter(fonts: string, texts: readonly string[]): () => PrintedLine;
}
