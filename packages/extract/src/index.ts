export type * from '@pdfx/core';
export { DEFAULT_LIMITS, isPdfxError, PdfxError, toPdfxError } from '@pdfx/core';
export type { Conversion, OutputFile } from './convert.ts';
export { convert, extract } from './extract.ts';
export { createExtractor, type Extractor } from './extractor.ts';
export * from './options.ts';
export type * from './settings.ts';
export { collectBytes } from './source/collect.ts';
export { isRemote, loadSource, type Source } from './source/load.ts';
