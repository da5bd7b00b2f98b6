export type * from './contract.ts';
export { MistralOcrService, type OcrServiceOptions } from './ocr-service.ts';
export { calculateTextDensity, PdfExtractorPlugin, PdfExtractorPlugin as default } from './plugin.ts';
export { PdfTextExtractor } from './text-extractor.ts';
