import { allowance } from '../allowance.ts';
import { type Canvas, DOUBLED, type Run, SCANNED, STRUCK, WITHHELD } from '../content/canvas.ts';
import type { RunIndex } from './run-index.ts';
import { TESTS_AN_OPERATOR } from './shape-index.ts';

/** A glyph that is painted again within this many ems is the same one, made bold or given a shadow. */
const MAX_OFFSET = 0.11;
/** With less of an offset than this it looks no bolder. */
const MIN_BOLD_OFFSET = 0.004;

/** Pairs of runs that lie on one another, the earlier painted first. A run that backtracks lies on itself. */
function forEachOverlap({ sorted }: RunIndex, visit: (under: Run, over: Run) => void): void {
  for (let i = 0; i < sorted.length; i++) {
    const run = sorted[i]!;
    const reach = MAX_OFFSET * run.style.size;
    if (run.backtracks) visit(run, run);
    let j = i + 1;
    for (; j < sorted.length && sorted[j]!.across - run.across <= reach; j++) {
      const other = sorted[j]!;
      if (Math.min(run.to, other.to) - Math.max(run.from, other.from) <= reach) continue;
      if (other.dx !== run.dx || other.dy !== run.dy || Math.abs(other.style.size - run.style.size) > reach) continue;
      if (run.first < other.first) visit(run, other);
      else visit(other, run);
    }
    allowance.spendOperators(((j - i) / TESTS_AN_OPERATOR) | 0);
  }
}

const obscurity = (flags: number): number => ((flags & WITHHELD) !== 0 ? 2 : (flags & SCANNED) !== 0 ? 1 : 0);

function dropCopies(canvas: Canvas, under: Run, over: Run): void {
  const { glyphs, starts, ends, flags } = canvas;
  const { size } = under.style;
  allowance.spendOperators((((under.end - under.first) * (over.end - over.first)) / (4 * TESTS_AN_OPERATOR)) | 0);
  let passed = under.first;
  let furthest = -Infinity;
  for (let copy = over.first; copy < over.end; copy++) {
    const { text } = glyphs[copy]!;
    const start = starts[copy]!;
    const reach = Math.min(MAX_OFFSET * size, (ends[copy]! - start) / 2);
    for (; passed < under.end && passed < copy; passed++) if (starts[passed]! > furthest) furthest = starts[passed]!;
    if (text === '' || start - furthest >= reach || under.from - start >= reach) continue;
    for (let i = under.first; i < passed; i++) {
      const offset = Math.abs(starts[i]! - start);
      if (!(offset < reach) || glyphs[i]!.text !== text) continue;
      const moved = offset + Math.abs(under.across - over.across) >= MIN_BOLD_OFFSET * size;
      const bothSeen = obscurity(flags[i]!) + obscurity(flags[copy]!) === 0;
      const sameColor = under.style.color === over.style.color;
      if (bothSeen && sameColor && (moved || under.mode !== over.mode)) flags[i]! |= DOUBLED;
      // Of a shadow and its text, the text is on top.
      const keepsCopy = bothSeen ? !sameColor : obscurity(flags[copy]!) < obscurity(flags[i]!);
      canvas.silence(keepsCopy ? i : copy);
      break;
    }
  }
}

/** Typewriters and word processors cross words out with a row of one of these. */
const CROSSES = new Set(['X', 'x', '/']);
const MIN_CROSSES = 3;

/** Where the row of crosses that ends a run starts. */
function crossesFrom({ glyphs, flags }: Canvas, { first, end }: Run): number {
  const cross = glyphs[end - 1]?.text ?? '';
  let from = end;
  while (from > first && CROSSES.has(cross) && glyphs[from - 1]!.text === cross && (flags[from - 1]! & WITHHELD) === 0)
    from--;
  return from;
}

/** Strikes what lies under a row of crosses, and gives the crosses. A blank to fill in has no letter or digit to strike. */
function crossOut(canvas: Canvas, under: Run, over: Run): number[] {
  const { glyphs, starts, ends, flags } = canvas;
  const from = crossesFrom(canvas, over);
  if (over.end - from < MIN_CROSSES) return [];
  allowance.spendOperators(under.end - under.first + over.end - from);
  const crossed: number[] = [];
  for (let i = under.first; i < Math.min(under.end, from); i++) {
    const middle = (starts[i]! + ends[i]!) / 2;
    if (middle > starts[from]! && middle < ends[over.end - 1]! && (flags[i]! & WITHHELD) === 0) crossed.push(i);
  }
  if (!crossed.some((i) => /[^\P{L}Xx]|\p{N}/u.test(glyphs[i]!.text))) return [];
  for (const i of crossed) flags[i]! |= STRUCK;
  return Array.from({ length: over.end - from }, (_, offset) => from + offset);
}

/** Text that is painted more than once in one place is read once, and text that is typed over with crosses is struck. */
export function dropOverprint(canvas: Canvas, baselines: RunIndex): void {
  const rows: number[][] = [];
  forEachOverlap(baselines, (under, over) => {
    const crosses = crossOut(canvas, under, over);
    if (crosses.length > 0) rows.push(crosses);
    else dropCopies(canvas, under, over);
  });
  for (const cross of rows.flat()) canvas.silence(cross);
}
