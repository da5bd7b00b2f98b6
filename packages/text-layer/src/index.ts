export type { CMapSource } from './fonts/cmap.ts';
export { createReader, type ReaderOptions } from './reader.ts';
