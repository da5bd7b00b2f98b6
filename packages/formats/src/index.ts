export type { Formattable, TextOptions } from './body.ts';
export { toCsv } from './csv.ts';
export { type MarkdownOptions, toMarkdown } from './markdown/markdown.ts';
export { toText } from './text.ts';
export { type ReviewOptions, toReviewPage } from './review/review.ts';
