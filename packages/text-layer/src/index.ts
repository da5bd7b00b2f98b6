export type { Assets } from './pdfjs/assets.ts';
export { createReader, type ReaderOptions } from './reader.ts';
