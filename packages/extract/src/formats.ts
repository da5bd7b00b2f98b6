export const FORMATS = ['markdown', 'json', 'text', 'chunks', 'csv', 'html'] as const;
export type Format = (typeof FORMATS)[number];

/** A conversion as one text. Only CSV has several files: an empty line parts its tables. */
export const joinFiles = (files: readonly { content: string }[]): string =>
  files.map(({ content }, index) => (index > 0 ? content.replace(/^\ufeff/, '') : content)).join('\r\n');

/** What follows the input's name in the name of each format's file, or of its first. */
export const FIRST_SUFFIXES: Record<Format, string> = {
  markdown: '.md',
  json: '.json',
  text: '.txt',
  chunks: '.jsonl',
  csv: '.table-1.csv',
  html: '.html',
};
