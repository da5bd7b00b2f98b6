import { memoize } from '../memoize.ts';
import { createBuiltIn } from './built-in.ts';
import { ownModelFile } from './models.ts';
import type { Engine } from './recogniser.ts';

/** The built-in models run on our own arithmetic. Tesseract itself is loaded only for those in `langPath`. */
export async function createEngine(langPath: string | undefined): Promise<Engine> {
  const builtIn = createBuiltIn();
  if (!langPath) return builtIn;
  const tesseract = await (await import('./tesseract.ts')).createTesseract(langPath);
  const engineOf = memoize((language: string) => (ownModelFile(language, langPath) ? tesseract : builtIn));
  return { readLine: (strip, language, characters) => engineOf(language).readLine(strip, language, characters) };
}
