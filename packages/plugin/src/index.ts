export type * from './contract.ts';
export { EverWorksPlugin, EverWorksPlugin as default } from './ever-works.ts';
export { MistralOcrService, type OcrServiceOptions } from './ocr-service.ts';
export { calculateTextDensity, PdfExtractorPlugin } from './plugin.ts';
export { PdfTextExtractor } from './text-extractor.ts';
