import { type PageRun, pageRuns, type TableGrid, WordFlag } from '@pdfx/core/internal';
import { type BodyBlock, bodyBlocks, documentsToWrite, type Formattable, type TextOptions } from '../body.ts';
import { type InlineStyle, writeInline } from '../inline.ts';
import { escapeHtml, escapeLineStart, escapePiece, escapeWhole } from './escape.ts';
import { writeTable } from './table.ts';

export interface MarkdownOptions extends TextOptions {
  /** Marks bold and italic text. */
  emphasis?: boolean;
}

type Marks = InlineStyle['marks'];

const REDLINE: Marks = [
  [WordFlag.Struck, '<del>', '</del>'],
  [WordFlag.Inserted, '<ins>', '</ins>'],
];
const EMPHASIS: Marks = [
  [WordFlag.Bold, '**', '**'],
  [WordFlag.Italic, '*', '*'],
];
const BULLET = /^[-–•●▪■◦○·‣⁃*] /;
const ORDERED_LABEL = /^(\d{1,9})([.)]) /;
const DEEPEST_HEADING = 6;

/** A page mark inside a word would hide the word from a search, so the mark waits for its end. */
function wholeWordRuns(item: BodyBlock): PageRun[] {
  const { text } = item.block;
  const runs = pageRuns(item.block);
  for (let index = 1; index < runs.length; index++) {
    const space = text.indexOf(' ', runs[index]!.start - 1);
    runs[index]!.start = runs[index - 1]!.end = space < 0 ? text.length : space;
  }
  return runs;
}

class MarkdownWriter {
  readonly #parts: string[] = [];
  readonly #unmarkedPages: number[];
  readonly #redline: Marks;
  readonly #marks: Marks;
  #page = 0;
  /** The number that a renderer would give the next item of the list that is open. */
  #nextItem: number | undefined;

  constructor(pages: Formattable['pages'], { redline, emphasis }: MarkdownOptions) {
    this.#unmarkedPages = pages.map((page) => page.pageNum).reverse();
    this.#redline = redline ? REDLINE : [];
    this.#marks = [...this.#redline, ...(emphasis ? EMPHASIS : [])];
  }

  write(item: BodyBlock): void {
    const { kind, table, text, page, level = 1 } = item.block;
    this.#parts.push(...this.#marksUpTo(page));
    const openList = this.#nextItem;
    this.#nextItem = undefined;
    if (table) this.#parts.push(this.#table(item, table));
    else if (kind === 'heading') {
      const title = this.#line(item, this.#redline).replace(/(^| )(#+)$/, '$1\\$2');
      this.#parts.push(`${'#'.repeat(Math.min(level, DEEPEST_HEADING))} ${title}`);
    } else if (kind === 'code' && text.includes('\n')) {
      const fence = '`'.repeat(
        (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), 3),
      );
      this.#parts.push(`${fence}\n${text}\n${fence}`);
    } else if (kind === 'list-item' || (kind === 'footnote' && ORDERED_LABEL.test(text)))
      this.#parts.push(this.#listItem(this.#line(item, this.#marks), openList));
    else this.#parts.push(escapeLineStart(this.#line(item, this.#marks)));
  }

  finish(): string {
    const parts = [...this.#parts, ...this.#unmarkedPages.toReversed().map(pageMark)];
    // Added before the join, since adding to the whole would copy it.
    parts.push(`${parts.pop() ?? ''}\n`);
    return parts.join('\n\n');
  }

  /** A page is marked again when the text returns to it, as to a footnote after a paragraph that ran on. */
  #marksUpTo(page: number): string[] {
    if (page === this.#page) return [];
    this.#page = page;
    const passed: number[] = [];
    while ((this.#unmarkedPages.at(-1) ?? Infinity) <= page) passed.push(this.#unmarkedPages.pop()!);
    return [...passed.filter((earlier) => earlier < page), page].map(pageMark);
  }

  #line(item: BodyBlock, marks: Marks): string {
    const runs = wholeWordRuns(item);
    const style = { marks, escape: marks.length > 0 || runs.length > 1 ? escapePiece : escapeWhole };
    const pieces = runs.flatMap(({ page, start, end }) => [
      ...this.#marksUpTo(page),
      writeInline(item, start, end, style),
    ]);
    return pieces.join(' ').replaceAll('\n', ' ');
  }

  /** A number that a renderer would change is written as text. */
  #listItem(line: string, openList: number | undefined): string {
    if (BULLET.test(line)) return `- ${escapeLineStart(line.slice(2)).replace(/^-/, '\\-')}`;
    const [label, digits] = ORDERED_LABEL.exec(line) ?? [];
    const number = Number(digits);
    if (!label || String(number) !== digits || number !== (openList ?? number)) return escapeLineStart(line);
    this.#nextItem = number + 1;
    return label + escapeLineStart(line.slice(label.length));
  }

  #table(item: BodyBlock, grid: TableGrid): string {
    const inPipes = { marks: this.#marks, escape: this.#marks.length > 0 ? escapePiece : escapeWhole };
    const inHtml = { marks: this.#redline, escape: escapeHtml };
    return writeTable(grid, ({ start, end, box }, html) => {
      const marks = box.page > this.#page ? this.#marksUpTo(box.page) : [];
      return [...marks, writeInline(item, start, end, html ? inHtml : inPipes)].join(' ').replaceAll('\n', ' ');
    });
  }
}

const pageMark = (page: number): string => `<!-- page ${page} -->`;

const attachmentMark = (name: string): string => `<!-- attachment ${escapeHtml(name)} -->\n\n`;

function markdownOf({ blocks, pages }: Formattable, options: MarkdownOptions): string {
  const writer = new MarkdownWriter(pages, options);
  for (const item of bodyBlocks(blocks, options)) writer.write(item);
  return writer.finish();
}

export const toMarkdown = (file: Formattable, options: MarkdownOptions = {}): string =>
  documentsToWrite(file, options)
    .map(({ name, document }) => (name === undefined ? '' : attachmentMark(name)) + markdownOf(document, options))
    .join('\n');
