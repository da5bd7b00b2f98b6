/** The head of a court paper: the parties at the left, the case's number and the paper's title at the right. */
import {
  type Box,
  boundsOf,
  centerX,
  type FoundTable,
  gather,
  type Line,
  type Span,
  widthOf,
} from '@pdfx/core/internal';
import { patternTest } from '@pdfx/layout/internal';
import { count, runsOf } from '../lists.ts';
import type { Rulings } from '../rulings/segments.ts';
import { type Tier, textOf, tiersOf } from '../text/tiers.ts';
import { sideBySide } from './bilingual.ts';
import { crossesGutter } from './panes.ts';

/** What typists repeat down the page in place of a line. */
const MARKS = ')§:*|}]';
const MIN_MARKS = 3;
/** Ems from one mark to the next: double spacing. */
const MAX_MARK_PITCH = 2.7;
/** Ems of white inside a caption that nothing divides. */
const MAX_WHITE = 3;
/** As a share of the page's width: the parties end before this, and a centred "v." stands beyond it. */
const LEFT_SIDE = 0.42;
/** Ems: "- against -" on a typewriter. */
const VERSUS_WIDTH = 7;

const isVersus = patternTest((vocabulary) => `^[-– ]*${vocabulary.topic('tables').phrases('versus')}\\.?[-– ]*$`);

/** The line between the two sides, and the marks that it is typed with. */
interface Divider extends Box {
  marks: Span[];
}

interface Mark {
  word: Span;
  tier: Tier;
}

/** The mark closes a bracket, ends the name of a field or starts a citation, and so belongs to its line. */
function isInText({ word, tier }: Mark): boolean {
  const words = gather(tier.items, (line) => line.words);
  const at = words.indexOf(word);
  const [before, after] = [words[at - 1], words[at + 1]];
  if (word.text === ':') return before !== undefined && after !== undefined;
  if (word.text === '§' || word.text === '*') return !before ? after !== undefined : /^\d/.test(after?.text ?? '');
  return at > 0 && /[([{][^)\]}]*$/.test(textOf({ words: words.slice(0, at) }));
}

function typedDividers(tiers: readonly Tier[], versus: Line | undefined): Divider[] {
  const marks = gather(tiers, (tier) =>
    gather(tier.items, ({ words }) => words.filter(isMark).map((word) => ({ word, tier }))),
  );
  marks.sort((a, b) => a.word.x0 - b.word.x0);
  const columns = runsOf(marks, ({ word }, first) => word.x0 - first.word.x0 < word.style.size / 2);
  const passesVersus = (run: Mark[]): boolean =>
    versus !== undefined &&
    run[0]!.word.y1 < versus.y1 &&
    run.at(-1)!.word.y0 > versus.y0 &&
    run[0]!.word.x0 > versus.x1;
  const follows = ({ word }: Mark, _: Mark, { word: last }: Mark): boolean =>
    word.text === last.text && word.baseline - last.baseline < MAX_MARK_PITCH * word.style.size;
  return gather(columns, (column) =>
    runsOf(
      column.sort((a, b) => a.word.baseline - b.word.baseline),
      follows,
    ),
  )
    .filter((run) => run.length >= MIN_MARKS && (passesVersus(run) || 2 * count(run, isInText) < run.length))
    .map((run) => run.map(({ word }) => word))
    .map((words) => ({ ...boundsOf(words), marks: words }));
}

const isMark = ({ text }: Span): boolean => text.length === 1 && MARKS.includes(text);

/** The rule, or else the white, at the right of the word between the parties. */
function dividerBeside(versus: Line, tiers: readonly Tier[], { verticals }: Rulings, pageWidth: number): Divider[] {
  const isBeside = ({ at, from, to }: Rulings['verticals'][number]): boolean =>
    at > versus.x1 &&
    at < (1 - LEFT_SIDE / 2) * pageWidth &&
    from < versus.y0 - versus.size &&
    to > versus.y1 + versus.size;
  const rule = verticals.find(isBeside);
  if (rule) return [{ x0: rule.at, x1: rule.at, y0: rule.from, y1: rule.to, marks: [] }];
  const near = tiers.filter((tier) => Math.abs(tier.baseline - versus.baseline) < 2 * MAX_WHITE * versus.size);
  const starts = gather(near, (tier) => tier.items.map(({ x0 }) => x0)).filter((x) => x > LEFT_SIDE * pageWidth);
  if (starts.length === 0) return [];
  const x = Math.min(...starts) - 1;
  const isClear = (tier: Tier, _: Tier, above: Tier): boolean =>
    !crossesGutter(tier, x) && !crossesGutter(above, x) && tier.y0 - above.y1 < MAX_WHITE * tier.size;
  const stretch = runsOf(tiers, isClear).find((run) => run.some(({ items }) => items.includes(versus)))!;
  return [{ ...boundsOf(stretch), x0: x, x1: x, marks: [] }];
}

function captionAround(divider: Divider, tiers: readonly Tier[]): FoundTable[] {
  const x = centerX(divider);
  const start = tiers.findIndex((tier) => tier.baseline > divider.y0);
  let end = tiers.findLastIndex((tier) => tier.y0 + tier.size / 2 < divider.y1) + 1;
  // The title may go on below the last mark.
  const goesOn = (tier: Tier | undefined): boolean => !!tier && tier.x0 > x && tier.y0 - tiers[end - 1]!.y1 < tier.size;
  while (end > 0 && goesOn(tiers[end])) end++;
  const marks = new Set(divider.marks);
  const words = gather(tiers.slice(start, end), ({ items }) => gather(items, (line) => line.words));
  const sides = [false, true].map((right) => words.filter((word) => !marks.has(word) && centerX(word) > x === right));
  if (sides.some((side) => side.length === 0)) return [];
  return [{ ...sideBySide(sides, x), fillers: divider.marks }];
}

export function findCourtCaptions(lines: readonly Line[], rulings: Rulings, pageWidth: number): FoundTable[] {
  const versus = lines.find(
    (line) =>
      line.words.length <= 3 &&
      line.x1 < LEFT_SIDE * pageWidth &&
      widthOf(line) < VERSUS_WIDTH * line.size &&
      isVersus(textOf(line)),
  );
  if (!versus && count(lines, ({ words }) => isMark(words[0]!) || isMark(words.at(-1)!)) < MIN_MARKS) return [];
  const tiers = tiersOf(lines);
  const typed = typedDividers(tiers, versus).sort((a, b) => a.y0 - b.y0);
  // A table of ticks or stars has several columns of marks.
  const lone = typed.filter((one) => !typed.some((other) => other !== one && other.y0 < one.y1 && other.y1 > one.y0));
  const dividers = typed.length === 0 && versus ? dividerBeside(versus, tiers, rulings, pageWidth) : lone;
  return gather(dividers, (divider) => captionAround(divider, tiers));
}
