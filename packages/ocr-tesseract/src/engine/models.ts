import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PdfxError } from '@pdfx/core';

const BUILT_IN_LANGUAGES: readonly string[] = ['eng', 'fra', 'ara'];

/** The result names languages by two letters, so users do too. */
const TWO_LETTER_CODES = new Map(Object.entries({ en: 'eng', fr: 'fra', ar: 'ara' }));

export const modelName = (language: string): string => TWO_LETTER_CODES.get(language) ?? language;

/** The file of a language's model in `langPath`. Tesseract's own Arabic one is passed over, as it cannot write most digits. */
export const ownModelFile = (language: string, langPath: string | undefined): string | undefined =>
  langPath && language !== 'ara' && /^\w+$/.test(language)
    ? ['', '.gz'].map((ending) => join(langPath, `${language}.traineddata${ending}`)).find(existsSync)
    : undefined;

/** The file of a language's model. One in `langPath` goes before a built-in one. */
export function modelFile(language: string, langPath: string | undefined): string {
  const own = ownModelFile(language, langPath);
  if (own) return own;
  if (BUILT_IN_LANGUAGES.includes(language)) {
    const path = `@tesseract.js-data/${language}/4.0.0_best_int/${language}.traineddata.gz`;
    return createRequire(import.meta.url).resolve(path);
  }
  throw new PdfxError(
    'INVALID_OPTIONS',
    `There is no OCR model for the language ${JSON.stringify(language)}. ${BUILT_IN_LANGUAGES.join(', ')} are built in; put the .traineddata file of any other in the langPath folder.`,
  );
}

export function readModel(language: string, langPath?: string): Buffer {
  const file = modelFile(language, langPath);
  return file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file);
}
