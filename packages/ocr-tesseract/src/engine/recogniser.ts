import type { Grey } from '../image/grey.ts';

/** A word, with the columns that it covers. An Arabic one is spelt as it is seen, from left to right. */
export interface EngineWord {
  text: string;
  x0: number;
  x1: number;
  /** From 0 to 100. */
  confidence: number;
}

/** A line recogniser. */
export interface Engine {
  /** `characters` are the only ones that it may write, unless that is empty. */
  readLine(strip: Grey, language: string, characters: string): EngineWord[];
}
