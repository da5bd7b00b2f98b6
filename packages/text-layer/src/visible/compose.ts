import { allowance } from '../allowance.ts';
import { type Canvas, type Run, WITHHELD } from '../content/canvas.ts';
import { placeDots } from '../fonts/arabic/dots.ts';
import { joinHalves, joinHamza } from '../fonts/arabic/halves.ts';
import { ACCENT, COMBINING, isBareHamza, LETTER, mayBeLigature, RIGHT_TO_LEFT, UNKNOWN } from '../fonts/glyph.ts';
import { mendLigatures } from '../fonts/ligatures.ts';
import type { RunIndex } from './run-index.ts';
import { TESTS_AN_OPERATOR } from './shape-index.ts';

/** An accent is raised over a capital by less than this, in ems. */
const MAX_SHIFT = 0.5;
/** A mark that does not advance is drawn back over the letter before it, by about this many ems. */
const OVERHANG = 0.1;

/** The dotless letters that take an accent in the place of their dot. */
const DOTTED: Record<string, string> = { ı: 'i', ȷ: 'j' };

const isLetter = (text: string): boolean => text.toLowerCase() !== text.toUpperCase();

function letterUnder(
  { glyphs, starts, ends, flags }: Canvas,
  baselines: RunIndex,
  run: Run,
  accent: number,
): number | undefined {
  const { size } = run.style;
  const middle =
    ends[accent]! > starts[accent]! ? (starts[accent]! + ends[accent]!) / 2 : starts[accent]! - OVERHANG * size;
  for (const { first, end, from, to, dx } of baselines.between(
    run.across - MAX_SHIFT * size,
    run.across + MAX_SHIFT * size,
  )) {
    if (middle < from || middle > to || dx !== run.dx) continue;
    allowance.spendOperators(((end - first) / TESTS_AN_OPERATOR) | 0);
    for (let i = first; i < end; i++)
      if (starts[i]! < middle && ends[i]! > middle && (flags[i]! & WITHHELD) === 0 && isLetter(glyphs[i]!.text))
        return i;
  }
  return undefined;
}

function composeAccent(canvas: Canvas, baselines: RunIndex, run: Run, accent: number): void {
  const { glyphs } = canvas;
  const letter = letterUnder(canvas, baselines, run, accent);
  if (letter === undefined) return;
  const { text, width } = glyphs[letter]!;
  const mark = COMBINING.get(glyphs[accent]!.text) ?? glyphs[accent]!.text;
  glyphs[letter] = { text: ((DOTTED[text] ?? text) + mark).normalize(), width, kind: LETTER };
  canvas.silence(accent);
}

/** Some Arabic fonts draw a letter as a mark that bears its text and no width, and then a body that bears no text. */
function joinBody(canvas: Canvas, body: number): void {
  const { glyphs, starts, ends } = canvas;
  const mark = body - 1;
  if (glyphs[mark]?.kind !== RIGHT_TO_LEFT || glyphs[mark].width !== 0 || starts[mark] !== starts[body]) return;
  if (!/\p{L}/u.test(glyphs[mark].text)) return;
  ends[mark] = ends[body]!;
  canvas.silence(body);
}

/** Makes one letter of the glyphs that draw it, such as a vowel and the accent that TeX sets over it. */
export function composeLetters(canvas: Canvas, baselines: RunIndex): void {
  const { glyphs, flags } = canvas;
  const suspects: number[] = [];
  const nameless: number[] = [];
  for (const run of canvas.runs) {
    for (let i = run.first; i < run.end; i++) {
      const { kind, dots } = glyphs[i]!;
      if (dots) placeDots(canvas, i, dots, run.style.size * run.stretch);
      else if (kind === ACCENT && (flags[i]! & WITHHELD) === 0) composeAccent(canvas, baselines, run, i);
      else if (kind === UNKNOWN) joinBody(canvas, i);
      else if (isBareHamza(glyphs[i]!)) joinHamza(canvas, i, run.style.size * run.stretch);
      if (glyphs[i]!.kind === UNKNOWN || glyphs[i]!.unmapped) nameless.push(i);
      if (mayBeLigature(glyphs[i]!) && !run.face.monospace) suspects.push(i);
    }
  }
  joinHalves(canvas, nameless);
  mendLigatures(canvas, suspects);
}
