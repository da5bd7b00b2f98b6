import { DEFAULT_LIMITS } from '@pdfx/core';
import { createReader } from '../src/index.ts';

export const open = (bytes, { limits, password, ...options } = {}) =>
  createReader(options).open(bytes, { password, limits: { ...DEFAULT_LIMITS, ...limits } });

export async function using(bytes, work, options) {
  const file = await open(await bytes, options);
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}

export const readPage = (bytes, options) => using(bytes, (file) => file.readPage(1), options);
export const readInfo = (bytes, options) => using(bytes, (file) => file.info(), options);

export const wordsOf = (page) => page.spans.map(({ text }) => text);
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
export const readWords = async (bytes, options) => wordsOf(await readPage(bytes, options));
