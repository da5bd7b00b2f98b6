import type { Grey } from '../image/grey.ts';
import { memoize } from '../memoize.ts';
import { createBuiltIn } from './built-in.ts';
import { ownModelFile } from './models.ts';

/** A word in reading order, with the columns that it covers. */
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

/** The built-in models run on our own arithmetic. Tesseract itself is loaded only for those in `langPath`. */
export async function createEngine(langPath: string | undefined): Promise<Engine> {
  const builtIn = createBuiltIn();
  if (!langPath) return builtIn;
  const tesseract = await (await import('./tesseract.ts')).createTesseract(langPath);
  const engineOf = memoize((language: string) => (ownModelFile(language, langPath) ? tesseract : builtIn));
  return { readLine: (strip, language, characters) => engineOf(language).readLine(strip, language, characters) };
}
