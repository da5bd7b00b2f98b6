import { allowance } from '../allowance.ts';
import { makeGlyph, RTL_LETTER, SILENT_GLYPH, SPACE, UNKNOWN, UNKNOWN_CHARACTER } from '../fonts/glyph.ts';
import type { Canvas } from './canvas.ts';

/** A ligature or a sign stands for a few characters. More than this many a glyph is other text than a reader sees. */
const MAX_CHARACTERS_A_GLYPH = 8;
/** A letter with its dots and marks takes up to this many glyphs. */
const MAX_CLUSTER_GLYPHS = 4;

/** Gives all of the text to the widest glyph, and the room of all of them. */
function replaceCluster(canvas: Canvas, places: readonly number[], text: string): void {
  const { glyphs, starts, ends } = canvas;
  const widthAt = (place: number): number => ends[place]! - starts[place]!;
  const widest = places.reduce((a, b) => (widthAt(b) > widthAt(a) ? b : a));
  const reach = widthAt(widest) * places.length;
  const near = places.filter((place) => widthAt(place) > 0 && Math.abs(starts[place]! - starts[widest]!) <= reach);
  const start = Math.min(starts[widest]!, ...near.map((place) => starts[place]!));
  const end = Math.max(ends[widest]!, ...near.map((place) => ends[place]!));
  const glyph = makeGlyph(text, glyphs[widest]!.width);
  for (const place of places) canvas.silence(place);
  glyphs[widest] = glyph;
  starts[widest] = start;
  ends[widest] = end;
}

/** Leaves the glyphs that already agree at either end, and shares the rest out, so that each word keeps its place. */
function replacePassage({ glyphs }: Canvas, places: readonly number[], text: string): void {
  let rest = text.replaceAll(' ', '');
  let first = 0;
  let end = places.length;
  const textAt = (index: number): string => glyphs[places[index]!]!.text;
  while (first < end - 1 && rest.startsWith(textAt(first))) rest = rest.slice(textAt(first++).length);
  while (first < end - 1 && rest.endsWith(textAt(end - 1))) rest = rest.slice(0, rest.length - textAt(--end).length);
  const characters = [...rest];
  const share = (index: number): number => Math.ceil(((index - first) * characters.length) / (end - first));
  for (let index = first; index < end; index++) {
    const part = characters.slice(share(index), share(index + 1)).join('');
    glyphs[places[index]!] = part ? makeGlyph(part, glyphs[places[index]!]!.width) : SILENT_GLYPH;
  }
}

const sortedLetters = (text: string): string => [...text.replaceAll(' ', '')].sort().join('');

/** Numbers and Latin words run the other way within right-to-left text. */
const inRightToLeftOrder = (text: string): string =>
  text.replace(/[\dA-Za-z٠-٩]+([.,:/-][\dA-Za-z٠-٩]+)*/g, (run) => [...run].reverse().join(''));

/** Puts `/ActualText` in the place of the glyphs that it marks. */
export function applyActualText(canvas: Canvas, marked: readonly number[], actualText: string): void {
  const { glyphs, starts } = canvas;
  allowance.spendOperators(actualText.length);
  const text = makeGlyph(actualText.replaceAll('\u00ad', ''), 0).text.replaceAll(UNKNOWN_CHARACTER, '').trim();
  // Spaces and a line-end hyphen stay as they are drawn: the layout needs them to find the words.
  const places = marked.filter(
    (place) =>
      glyphs[place]!.kind !== SPACE && (glyphs[place]!.text !== '-' || text.includes('-') || text.length === 1),
  );
  if (text === '') for (const place of places) if (glyphs[place]!.kind === UNKNOWN) glyphs[place] = SILENT_GLYPH;
  if (text === '' || text.length > places.length * MAX_CHARACTERS_A_GLYPH) return;
  const shown = places.map((place) => glyphs[place]!.text).join('');
  if (shown === text.replaceAll(' ', '')) return;
  canvas.hasOverlays = true;
  if (places.length <= MAX_CLUSTER_GLYPHS) replaceCluster(canvas, places, text);
  else if (!RTL_LETTER.test(text)) replacePassage(canvas, places, text);
  else if (sortedLetters(shown) !== sortedLetters(text)) {
    places.sort((a, b) => starts[b]! - starts[a]!);
    replacePassage(canvas, places, inRightToLeftOrder(text));
  }
}
