import { pageRuns, WordFlag } from '@pdfx/core/internal';
import { bodyBlocks, documentsToWrite, type Formattable, type TextOptions } from './body.ts';
import { type InlineStyle, writeInline } from './inline.ts';

const REDLINE_MARKS: InlineStyle['marks'] = [
  [WordFlag.Struck, '[-', '-]'],
  [WordFlag.Inserted, '{+', '+}'],
];

function textOf({ blocks, pages }: Formattable, options: TextOptions): string {
  const style: InlineStyle = { escape: (text) => text, marks: options.redline ? REDLINE_MARKS : [] };
  const texts = Array.from({ length: pages.at(-1)?.pageNum ?? 0 }, (): string[] => []);
  for (const item of bodyBlocks(blocks, options)) {
    for (const { page, start, end } of pageRuns(item.block))
      texts[page - 1]!.push(writeInline(item, start, end, style));
  }
  return texts.map((paragraphs) => `${paragraphs.join('\n\n')}\n`).join('\f');
}

/** The body as plain text. A form feed ends each page, also one that was not asked for, so that pages can be counted. */
export const toText = (file: Formattable, options: TextOptions = {}): string =>
  documentsToWrite(file, options)
    .map(({ name, document }) => (name === undefined ? '' : `[Attachment: ${name}]\n\n`) + textOf(document, options))
    .join('\f');
