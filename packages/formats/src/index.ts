export type { Formattable, TextOptions } from './body.ts';
export { type Chunk, type ChunkOptions, toChunks } from './chunks/chunks.ts';
export { comparisonToHtml } from './comparison/html.ts';
export { comparisonToMarkdown } from './comparison/markdown.ts';
export { toCsv } from './csv.ts';
export { type MarkdownOptions, toMarkdown } from './markdown/markdown.ts';
export { toText } from './text.ts';
