export const FORMATS = ['markdown', 'json', 'text', 'chunks', 'csv', 'html', 'pdf'] as const;
export type Format = (typeof FORMATS)[number];

/** What follows the input's name in the name of each format's file, or of its first. */
export const FIRST_SUFFIXES: Record<Format, string> = {
  markdown: '.md',
  json: '.json',
  text: '.txt',
  chunks: '.jsonl',
  csv: '.table-1.csv',
  html: '.html',
  pdf: '.pdf',
};
