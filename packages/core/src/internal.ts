// What the packages of pdfx share, beside all that is public. It may change in any release.
export * from './abort.ts';
export * from './derive/quality.ts';
export * from './derive/ranges.ts';
export * from './derive/result.ts';
export * from './derive/structure.ts';
export * from './derive/table.ts';
export * from './derive/whole.ts';
export * from './errors.ts';
export * from './image/grey.ts';
export * from './image/png.ts';
export * from './limits.ts';
export * from './lists.ts';
export * from './model/attachments.ts';
export * from './model/block.ts';
export * from './model/box.ts';
export type * from './model/comparison.ts';
export type * from './model/document.ts';
export * from './model/geometry.ts';
export * from './model/outline.ts';
export type * from './model/result.ts';
export type * from './model/structure.ts';
export type * from './ocr/backend.ts';
export * from './ocr/decision.ts';
export * from './ocr/density.ts';
export { isSquare } from './ocr/pictures.ts';
export * from './ocr/reading.ts';
export type { BatchOptions } from './pipeline/batch.ts';
export { type Opened, type Part, partsOf, tooLarge } from './pipeline/open.ts';
export * from './pipeline/page-selection.ts';
export type { PageRef, ReadPage } from './pipeline/pages.ts';
export * from './pipeline/pipeline.ts';
export type * from './pipeline/slots.ts';
export * from './pipeline/supervisor.ts';
export * from './text/builder.ts';
export * from './text/edit.ts';
export * from './text/line-number.ts';
export * from './text/page-map.ts';
export {
  type PlacedText,
  WordFlag,
  wordAt,
  wordBox,
  wordConfidence,
  wordCount,
  wordEnd,
  wordFlags,
  wordPage,
  wordStart,
  wordsBefore,
} from './text/words.ts';
export type * from './warnings.ts';
export * from './write-whole.ts';
