import { createRequire } from 'node:module';
import { PdfxError } from '@pdfx/core';
import { relaxedSimd, simd } from 'wasm-feature-detect';
import type { Grey } from '../image/grey.ts';
import { readModel } from './models.ts';
import type { Engine, EngineWord } from './recogniser.ts';

/** The part of Tesseract's `TessBaseAPI` that is used. */
interface Api {
  Init(dataPath: null, language: string, engineMode: number): number;
  SetVariable(name: string, value: string): boolean;
  SetImageFile(exifOrientation: number, radians: number): number;
  Recognize(monitor: null): number;
  GetTSVText(): string;
}

interface Core {
  FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => Api;
}

const LSTM_ONLY = 1;
const SETTINGS = {
  // The image is one line, to be read as it is: no layout analysis, and no second try in negative.
  tessedit_pageseg_mode: '13',
  tessedit_do_invert: '0',
  user_defined_dpi: '300',
};

async function loadCore(): Promise<Core> {
  const build = (await relaxedSimd()) ? '-relaxedsimd' : (await simd()) ? '-simd' : '';
  const ignore = (): void => {};
  return createRequire(import.meta.url)(`tesseract.js-core/tesseract-core${build}-lstm`)({
    print: ignore,
    printErr: ignore,
  });
}

function loadModel(core: Core, language: string, langPath: string | undefined): Api {
  const path = `${language}.traineddata`;
  core.FS.writeFile(path, readModel(language, langPath));
  const api = new core.TessBaseAPI();
  const status = api.Init(null, language, LSTM_ONLY);
  core.FS.unlink(path);
  if (status !== 0) throw new PdfxError('OCR_FAILED', `The file of the OCR model ${language} is not an LSTM model.`);
  for (const [name, value] of Object.entries(SETTINGS)) api.SetVariable(name, value);
  return api;
}

const toPgm = ({ data, width, height }: Grey): Uint8Array =>
  Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]);

/** Tesseract counts a space inside a word as a Latin letter, and may then write an Arabic word from left to right. */
function plainWord(written: string): string {
  const letters = [...written.replace(/[\u200e\u200f\s]/g, '')];
  const isBackwards = written.includes(' ') && written.endsWith('\u200e') && /\p{Script=Arabic}/u.test(written);
  return (isBackwards ? letters.reverse() : letters).join('');
}

function parseWords(tsv: string): EngineWord[] {
  return tsv.split('\n').flatMap((row) => {
    const [level, , , , , , left, , width, , confidence, written] = row.split('\t');
    const text = plainWord(written ?? '');
    if (level !== '5' || !text) return [];
    return { text, x0: Number(left), x1: Number(left) + Number(width), confidence: Number(confidence) };
  });
}

/** Tesseract's own line recogniser, which takes a model of any design. Each is loaded when its first line comes. */
export async function createTesseract(langPath: string | undefined): Promise<Engine> {
  const core = await loadCore();
  const models = new Map<string, Api>();
  return {
    readLine(strip, language, characters) {
      const api = models.get(language) ?? loadModel(core, language, langPath);
      models.set(language, api);
      api.SetVariable('tessedit_char_whitelist', characters);
      core.FS.writeFile('/input', toPgm(strip));
      api.SetImageFile(1, 0);
      api.Recognize(null);
      return parseWords(api.GetTSVText());
    },
  };
}
