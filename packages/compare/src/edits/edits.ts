import type { Block, WordEdit } from '@pdfx/core';
import { CELL_BORDER, type Token } from '../read/unit.ts';
import type { Reading } from '../read/version.ts';
import { mayBeMisread, mayBeMisreadFurniture } from './doubt.ts';
import { type AreEqual, type Hunk, hunksOf, type Stretch } from './hunks.ts';
import type { Side } from './side.ts';

interface Judged extends Hunk {
  doubtful: boolean;
}

/** In tokens. Between two edits so long, one word that both versions have is chance, and only hinders reading. */
const LONG_EDIT = 3;

const tokensIn = ({ tokens }: Side, { from, to }: Stretch): Token[] => tokens.slice(from, to);
const isEmpty = ({ from, to }: Stretch): boolean => from === to;
const sizeOf = ({ before, after }: Hunk): number => Math.max(before.to - before.from, after.to - after.from);

/** Spaces and hyphens between letters are layout. Between digits they part two numbers. */
function spelling(tokens: readonly Token[], keepsCells: boolean): string {
  const keys = tokens.map(({ key }) => key).filter((key) => keepsCells || key !== CELL_BORDER);
  return keys.join(' ').replace(/(?<=\p{L}) - (?=\p{L})|(?<!\d) | (?!\d)/gu, '');
}

const bare = (label: string): string => label.replace(/[.):-]+$/, '').replace(/^\(/, '');

/** Whether the same text is only cut differently, or has a number that the other version set apart as a clause's. */
function isLayout(before: Side, after: Side, hunk: Hunk): boolean {
  const keepsCells = [before, after].every(({ units }) => units.every(({ isRow }) => isRow));
  const [one, other] = [
    spelling(tokensIn(before, hunk.before), keepsCells),
    spelling(tokensIn(after, hunk.after), keepsCells),
  ];
  if (one === other) return true;
  const isLabelIn = ({ labels }: Side, { from, to }: Stretch, text: string): boolean =>
    from === to &&
    [from, from - 1, from + 1].some((index) => labels.get(index) && bare(labels.get(index)!) === bare(text));
  return isLabelIn(after, hunk.after, one) || isLabelIn(before, hunk.before, other);
}

function withoutIslands(hunks: readonly Judged[]): Judged[] {
  const joined: Judged[] = [];
  for (const hunk of hunks) {
    const last = joined.at(-1);
    const isNear = last && hunk.before.from - last.before.to <= 1 && last.doubtful === hunk.doubtful;
    if (isNear && Math.min(sizeOf(last), sizeOf(hunk)) >= LONG_EDIT)
      [last.before.to, last.after.to] = [hunk.before.to, hunk.after.to];
    else joined.push(hunk);
  }
  return joined;
}

/** What is known of the two versions as wholes. */
export interface Context {
  areEqual: AreEqual;
  before: Reading;
  after: Reading;
}

/** The lines that a hunk adds or removes, if it is nothing else. */
function loneLines(before: Side, after: Side, hunk: Hunk): Block[] | undefined {
  if (isEmpty(hunk.before)) return after.wholeBlocks(hunk.after);
  return isEmpty(hunk.after) ? before.wholeBlocks(hunk.before) : undefined;
}

/** Whether one side has only lines that the other version sets apart as headers or footers. */
function isFurniture(before: Side, after: Side, hunk: Hunk, context: Context): boolean {
  const { furniture } = isEmpty(hunk.before) ? context.before : context.after;
  return loneLines(before, after, hunk)?.every(({ text }) => furniture.has(text)) ?? false;
}

function isDoubtful(before: Side, after: Side, hunk: Hunk, context: Context): boolean {
  if (!context.before.isScanned && !context.after.isScanned) return false;
  const confidences = [...before.confidences(hunk.before), ...after.confidences(hunk.after)];
  return (
    mayBeMisread(tokensIn(before, hunk.before), tokensIn(after, hunk.after), confidences) ||
    mayBeMisreadFurniture(loneLines(before, after, hunk) ?? [], [context.before.furniture, context.after.furniture])
  );
}

/** The words that differ between two sides. */
export function editsOf(before: Side, after: Side, context: Context): WordEdit[] {
  const judged = hunksOf(before.tokens, after.tokens, context.areEqual)
    .filter((hunk) => !isLayout(before, after, hunk) && !isFurniture(before, after, hunk, context))
    .map((hunk) => ({ ...hunk, doubtful: isDoubtful(before, after, hunk, context) }));
  return withoutIslands(judged).flatMap((hunk) => {
    const [deletes, inserts] = [!isEmpty(hunk.before), !isEmpty(hunk.after)];
    const edits = [
      ...(deletes
        ? [
            before.edit(
              'delete',
              hunk.before,
              inserts ? after.offsetOf(hunk.after.from) : after.offsetBefore(hunk.after.from),
            ),
          ]
        : []),
      ...(inserts ? [after.edit('insert', hunk.after, before.offsetBefore(hunk.before.to))] : []),
    ];
    return hunk.doubtful ? edits.map((edit) => ({ ...edit, doubtful: true as const })) : edits;
  });
}
