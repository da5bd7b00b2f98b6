import { allowance } from '../allowance.ts';
import { type Canvas, type Run, WITHHELD } from '../content/canvas.ts';
import { ACCENT, COMBINING, LETTER } from '../fonts/glyph.ts';
import { TESTS_AN_OPERATOR } from './shape-index.ts';

/** An accent is raised over a capital by less than this, in ems. */
const MAX_SHIFT = 0.5;
/** A mark that does not advance is drawn back over the letter before it, by about this many ems. */
const OVERHANG = 0.1;

/** The dotless letters that take an accent in the place of their dot. */
const DOTTED: Record<string, string> = { ı: 'i', ȷ: 'j' };

const isLetter = (text: string): boolean => text.toLowerCase() !== text.toUpperCase();

function letterUnder({ runs, glyphs, starts, ends, flags }: Canvas, run: Run, accent: number): number | undefined {
  const { size } = run.style;
  const middle =
    ends[accent]! > starts[accent]! ? (starts[accent]! + ends[accent]!) / 2 : starts[accent]! - OVERHANG * size;
  allowance.spendOperators((runs.length / TESTS_AN_OPERATOR) | 0);
  for (const { first, end, from, to, across, dx } of runs) {
    if (middle < from || middle > to || dx !== run.dx || Math.abs(across - run.across) > MAX_SHIFT * size) continue;
    allowance.spendOperators(((end - first) / TESTS_AN_OPERATOR) | 0);
    for (let i = first; i < end; i++)
      if (starts[i]! < middle && ends[i]! > middle && (flags[i]! & WITHHELD) === 0 && isLetter(glyphs[i]!.text))
        return i;
  }
  return undefined;
}

/** Joins each accent that is drawn as a glyph of its own, as TeX draws them, to the letter under it. */
export function composeAccents(canvas: Canvas): void {
  const { glyphs, flags } = canvas;
  for (const run of canvas.runs) {
    for (let i = run.first; i < run.end; i++) {
      if (glyphs[i]!.kind !== ACCENT || (flags[i]! & WITHHELD) !== 0) continue;
      const letter = letterUnder(canvas, run, i);
      if (letter === undefined) continue;
      const { text, width } = glyphs[letter]!;
      const mark = COMBINING.get(glyphs[i]!.text) ?? glyphs[i]!.text;
      glyphs[letter] = { text: ((DOTTED[text] ?? text) + mark).normalize(), width, kind: LETTER };
      canvas.silence(i);
    }
  }
}
