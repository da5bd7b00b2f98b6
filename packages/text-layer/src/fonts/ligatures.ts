import { isWord } from '@pdfx/words';
import type { Canvas } from '../content/canvas.ts';
import { type Glyph, LETTER, makeGlyph, mayBeLigature } from './glyph.ts';

/** By their widths in ems, the commonest first: it wins where two make as many words. */
const LIGATURES = [
  { least: 0.45, most: 0.8, texts: ['fi', 'fl', 'ff', 'ti', 'tt', 'ft', 'tf', 'fj'] },
  { least: 0.72, most: 1.25, texts: ['ffi', 'ffl', 'tti', 'Th', 'st', 'ct', 'fb', 'fh', 'fk'] },
];
/** Names aside, the right letters make a word of nearly every place where the glyph stands. */
const MIN_KNOWN_SHARE = 0.6;
/** The other letters of a word. One alone, or capitals among them, are the variables of a formula. */
const IN_A_WORD = /^\p{L}\p{Ll}+$/u;
/** So many places settle a glyph. */
const MAX_PLACES = 40;
const MAX_LETTERS = 24;
/** In widths of the ligature: letters further apart are not in one word. */
const MAX_GAP = 0.2;

/** The letters on one side of a glyph, to the end of its word; `undefined` when they hold another doubtful glyph. */
function lettersBeside({ glyphs, starts, ends, glyphCount }: Canvas, at: number, step: 1 | -1): string | undefined {
  const reach = MAX_GAP * (ends[at]! - starts[at]!);
  let letters = '';
  for (let next = at + step; next >= 0 && next < glyphCount && letters.length < MAX_LETTERS; next += step) {
    const glyph = glyphs[next]!;
    const gap = step > 0 ? starts[next]! - ends[next - 1]! : starts[next + 1]! - ends[next]!;
    if (Math.abs(gap) > reach) break;
    if (mayBeLigature(glyph)) return undefined;
    if (glyph.kind !== LETTER || !/^\p{L}+$/u.test(glyph.text)) break;
    letters = step > 0 ? letters + glyph.text : glyph.text + letters;
  }
  return letters;
}

function lettersOf(canvas: Canvas, glyph: Glyph, places: readonly number[]): string | undefined {
  const settings = new Map<string, [string, string]>();
  for (const at of places.slice(0, MAX_PLACES)) {
    const [before, after] = [lettersBeside(canvas, at, -1), lettersBeside(canvas, at, 1)];
    if (before === undefined || after === undefined || !IN_A_WORD.test(before + after)) continue;
    settings.set(`${before} ${after}`, [before, after]);
  }
  const areWords = (text: string): boolean =>
    (text.match(/\p{L}+/gu) ?? []).every((word) => isWord(word.toLowerCase()));
  const wordsWith = (text: string): number =>
    [...settings.values()].filter(([before, after]) => areWords(before + text + after)).length;
  // A sign or a space that the file gives on purpose stands between whole words.
  let [best, most] = [
    undefined as string | undefined,
    Math.max(MIN_KNOWN_SHARE * settings.size - 0.01, /^[ -~]?$/.test(glyph.text) ? wordsWith(glyph.text) : 0),
  ];
  for (const { texts } of LIGATURES.filter(({ least, most }) => glyph.width >= least && glyph.width <= most)) {
    for (const text of texts) if (wordsWith(text) > most) [best, most] = [text, wordsWith(text)];
  }
  return best;
}

/** Many producers give a ligature no text, or a wrong one. It gets the letters that make words of its places on the page. */
export function mendLigatures(canvas: Canvas, suspects: readonly number[]): void {
  const placesOf = new Map<Glyph, number[]>();
  for (const at of suspects) {
    const glyph = canvas.glyphs[at]!;
    if (!placesOf.has(glyph)) placesOf.set(glyph, []);
    placesOf.get(glyph)!.push(at);
  }
  const mended = [...placesOf].map(([glyph, places]) => ({ glyph, places, text: lettersOf(canvas, glyph, places) }));
  for (const { glyph, places, text } of mended) {
    for (const at of text ? places : []) canvas.glyphs[at] = makeGlyph(text!, glyph.width);
  }
}
