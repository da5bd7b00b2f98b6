/** One language's side of a bilingual table. What has no translation beside it stays on both sides. */
import { type Block, type CellRange, TextBuilder } from '@pdfx/core/internal';
import { asciiDigits, guessLanguage, isLower, isRightToLeft, LETTER, trimEnd, vocabularyOf } from '@pdfx/languages';

type Side = 'own' | 'other' | undefined;

export interface Wanted {
  language: string;
  rightToLeft: boolean;
}

/** Of the cells with words in a column, the share that must be in one language. The rest can be names. */
const MIN_SHARE = 0.75;
const WORDS = new RegExp(`[${LETTER}]{2,}`, 'g');
const LAST_SEPARATOR = /[\s/|(–—-]+$/;

const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];
const figuresOf = (text: string): string[] => asciiDigits(text).match(/\d+/g) ?? [];
const hasFiguresOf = (kept: string, dropped: string): boolean =>
  figuresOf(dropped).every((figure) => figuresOf(kept).includes(figure));

/** The language of a column or a row. Codes and acronyms are in none. */
function sideOf(texts: readonly string[], { language, rightToLeft }: Wanted): Side {
  const worded = texts
    .map((text) => wordsOf(text).filter((word) => isRightToLeft(word) || isLower(word)))
    .filter(({ length }) => length > 0);
  const share = (test: (word: string) => boolean): number =>
    worded.filter((words) => words.filter(test).length * 2 > words.length).length / worded.length;
  const isForeign = (word: string): boolean => isRightToLeft(word) !== rightToLeft;
  if (share(isForeign) >= MIN_SHARE) return wordsOf(texts[0]!).every(isForeign) ? 'other' : undefined;
  if (!(share((word) => !isForeign(word)) >= MIN_SHARE)) return undefined;
  const guess = guessLanguage(texts.join(' '), vocabularyOf());
  return guess === 'und' || guess === language || rightToLeft ? 'own' : 'other';
}

/** The columns, or the rows, that translate another one. Each translates one, whose figures it repeats. */
function translations(lines: readonly string[][], reach: number, wanted: Wanted): Set<number> {
  const sides = lines.map((texts) => sideOf(texts, wanted));
  const translated = new Set<number>();
  const found = new Set<number>();
  for (const [place, texts] of lines.entries()) {
    if (sides[place] !== 'other') continue;
    const near = Array.from({ length: 2 * reach }, (_, step) => place + (step % 2 ? 1 : -1) * (1 + (step >> 1)));
    const source = near.find(
      (other) =>
        sides[other] === 'own' && !translated.has(other) && hasFiguresOf(lines[other]!.join(' '), texts.join(' ')),
    );
    if (source === undefined) continue;
    translated.add(source);
    found.add(place);
  }
  return found;
}

/** The half of "Price / السعر" that is wanted, or nothing for a cell that is not two such halves. */
function halfOf(
  text: string,
  { start, end }: CellRange,
  { rightToLeft }: Wanted,
): { start: number; end: number } | undefined {
  const words = [...text.slice(start, end).matchAll(WORDS)];
  const turns = words.filter(
    ([word], place) => place > 0 && isRightToLeft(word) !== isRightToLeft(words[place - 1]![0]),
  );
  if (turns.length !== 1 || !words.some(([word]) => isLower(word))) return undefined;
  const cut = start + turns[0]!.index;
  const separator = LAST_SEPARATOR.exec(text.slice(Math.max(start, cut - 4), cut))?.[0] ?? '';
  const halves = [
    { start, end: cut - separator.length },
    { start: cut, end: separator.includes('(') && text[end - 1] === ')' ? trimEnd(text, cut, end - 1) : end },
  ];
  const [kept, dropped] = isRightToLeft(turns[0]![0]) === rightToLeft ? halves.reverse() : halves;
  return hasFiguresOf(text.slice(kept!.start, kept!.end), text.slice(dropped!.start, dropped!.end)) ? kept : undefined;
}

/** The cells, each cut to its half where most cells of its row or column hold both languages. */
function halved(text: string, cells: readonly CellRange[], wanted: Wanted): CellRange[] {
  const halves = cells.map((cell) => halfOf(text, cell, wanted));
  const counts = new Map<string, { halved: number; balance: number }>();
  const linesOf = ({ row, column }: CellRange): string[] => [`row ${row}`, `column ${column}`];
  for (const [place, cell] of cells.entries()) {
    if (wordsOf(text.slice(cell.start, cell.end)).length === 0) continue;
    for (const line of linesOf(cell)) {
      const { halved = 0, balance = 0 } = counts.get(line) ?? {};
      counts.set(line, halves[place] ? { halved: halved + 1, balance: balance + 1 } : { halved, balance: balance - 1 });
    }
  }
  const isBilingual = (line: string): boolean => counts.get(line)!.halved > 1 && counts.get(line)!.balance > 0;
  return cells.map((cell, place) =>
    halves[place] && linesOf(cell).some(isBilingual) ? { ...cell, ...halves[place] } : cell,
  );
}

/** For each line of a grid and for its end, how many lines before it are kept. */
function keptBefore(count: number, dropped: ReadonlySet<number>): number[] {
  let kept = 0;
  return Array.from({ length: count + 1 }, (_, place) => (dropped.has(place) ? kept : kept++));
}

export function tableSide(block: Block, wanted: Wanted): Block {
  const { text, table } = block;
  if (!table) return block;
  const grid = Array.from({ length: table.rows }, (): string[] => Array(table.columns).fill(''));
  for (const { row, column, columnSpan, start, end } of table.cells)
    if (columnSpan === 1) grid[row]![column] = text.slice(start, end);
  const columns = translations(
    grid[0]!.map((_, column) => grid.map((row) => row[column]!)),
    table.columns,
    wanted,
  );
  // One foreign row among many is a name or a title, and no translation.
  const rows = columns.size > 0 ? new Set<number>() : translations(grid, 1, wanted);
  if (rows.size * 3 < table.rows) for (const row of rows) if (row >= table.headerRows) rows.delete(row);
  const [left, above] = [keptBefore(table.columns, columns), keptBefore(table.rows, rows)];
  const cells = halved(text, table.cells, wanted)
    .map((cell) => ({
      ...cell,
      row: above[cell.row]!,
      column: left[cell.column]!,
      rowSpan: above[cell.row + cell.rowSpan]! - above[cell.row]!,
      columnSpan: left[cell.column + cell.columnSpan]! - left[cell.column]!,
    }))
    .filter(({ rowSpan, columnSpan }) => rowSpan > 0 && columnSpan > 0)
    .sort((a, b) => a.row - b.row || a.column - b.column);

  const builder = new TextBuilder();
  let [row, column] = [0, 0];
  for (const cell of cells) {
    if (cell.row > row) column = 0;
    builder.separator('\n'.repeat(cell.row - row) + '\t'.repeat(cell.column - column));
    ({ row, column } = cell);
    const start = builder.length;
    builder.copy(block, cell.start, cell.end);
    Object.assign(cell, { start, end: builder.length });
  }
  const side = { rows: above.at(-1)!, columns: left.at(-1)!, headerRows: above[table.headerRows]!, cells };
  const placed = builder.build();
  return wordsOf(placed.text).length === wordsOf(text).length
    ? block
    : { ...block, ...placed, language: wanted.language, table: side, deletions: undefined };
}
