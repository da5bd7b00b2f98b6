/** Cells can be so full that the last glyph of one all but touches the first of the next. Only their rule parts them. */
import { type Box, centerX, centerY, firstIndex, heightOf, widthOf } from '@pdfx/core/internal';
import type { Canvas, Run } from '../content/canvas.ts';

// In ems.
/** The glyphs of one word follow each other more exactly than this, unless they are kerned. */
const PLACED = 0.01;
/** A wider gap parts two words in any case. */
const MAX_GAP = 0.25;
/** How far a cell's text may reach over its rule. */
const OVERHANG = 0.15;
/** From the baseline to the middle of small letters. */
const MIDDLE = 0.3;
/** Bounds the work on hatching. */
const MAX_WALLS = 32;

/** A rule at a right angle to a line of text, measured along the line (`at`) and across it. */
interface Wall {
  at: number;
  from: number;
  to: number;
}

function wallOf(rule: Box, { dx, dy }: Run): Wall {
  const ends = dx === 0 ? [-rule.x0 * dy, -rule.x1 * dy] : [rule.y0 * dx, rule.y1 * dx];
  return { at: centerX(rule) * dx + centerY(rule) * dy, from: Math.min(...ends), to: Math.max(...ends) };
}

/** The glyph that was placed anew at the wall. Text that merely overflows its cell runs on evenly. */
function glyphAfter({ at }: Wall, run: Run, { starts, ends }: Canvas): number | undefined {
  const { size } = run.style;
  for (let index = Math.max(1, run.first); index < run.end; index++) {
    const [before, after] = [ends[index - 1]!, starts[index]!];
    if (at < Math.min(before, after) - OVERHANG * size || at > Math.max(before, after) + OVERHANG * size) continue;
    const gap = Math.abs(after - before);
    if (gap < MAX_GAP * size && (index === run.first || gap > PLACED * size)) return index;
  }
  return undefined;
}

/** Adds the glyphs of a run that follow one of the walls, which are in order along its line. */
function addStarts(starts: Set<number>, walls: readonly Wall[], run: Run, canvas: Canvas): void {
  const { size } = run.style;
  const middle = run.across - MIDDLE * size;
  const first = firstIndex(walls, ({ at }) => at > run.from - MAX_GAP * size);
  for (let index = first, tried = 0; index < walls.length && walls[index]!.at < run.to && tried < MAX_WALLS; index++) {
    const wall = walls[index]!;
    if (wall.from > middle - size / 3 || wall.to < middle + size / 3) continue;
    tried++;
    const glyph = glyphAfter(wall, run, canvas);
    if (glyph !== undefined) starts.add(glyph);
  }
}

const wallsAcross = (run: Run, rules: readonly Box[]): Wall[] =>
  rules
    .filter((rule) => heightOf(rule) > widthOf(rule) === (run.dy === 0))
    .map((rule) => wallOf(rule, run))
    .sort((a, b) => a.at - b.at);

/** The glyphs that start a cell right after the text of the cell before, in order. */
export function cellStarts(canvas: Canvas): number[] {
  const rules = canvas.shapes.filter(({ kind }) => kind === 'rule');
  if (rules.length === 0) return [];
  const wallsByDirection = new Map<number, Wall[]>();
  const starts = new Set<number>();
  let direction: number | undefined;
  let walls: Wall[] = [];
  for (let index = 0; index < canvas.runs.length; index++) {
    const run = canvas.runs[index]!;
    if (run.dx !== 0 && run.dy !== 0) continue;
    if (run.dx + 2 * run.dy !== direction) {
      direction = run.dx + 2 * run.dy;
      walls = wallsByDirection.get(direction) ?? wallsAcross(run, rules);
      wallsByDirection.set(direction, walls);
    }
    // Most pages have only underlines, which cross no text.
    if (walls.length > 0) addStarts(starts, walls, run, canvas);
  }
  return [...starts].sort((a, b) => a - b);
}
