import type { Canvas } from '../../content/canvas.ts';
import type { Glyph } from '../glyph.ts';

/** In ems: the glyphs of one letter are no further apart. */
const MAX_GAP = 0.05;

/** The letters that a hamza stands on, or that end in one, by the letter that they then make. */
const SEATS: Readonly<Record<string, RegExp>> = { أ: /ا$/, إ: /ا$/, آ: /ا$/, ؤ: /و$/, ئ: /[ىي]$/ };

/** Some fonts draw a hamza with no width and the name of the whole letter, and then its seat with a name of its own. */
export function joinHamza(canvas: Canvas, hamza: number, em: number): void {
  const { glyphs, starts } = canvas;
  const { text } = glyphs[hamza]!;
  const seat = hamza + 1 < canvas.glyphCount ? glyphs[hamza + 1]! : undefined;
  if (!seat || !SEATS[text]!.test(seat.text) || Math.abs(starts[hamza + 1]! - starts[hamza]!) > MAX_GAP * em) return;
  glyphs[hamza + 1] = { ...seat, text: seat.text.slice(0, -1) + text };
  canvas.silence(hamza);
}

/** The letters that end alike. */
const TOOTHED = /^[سشصض]$/;
/** In ems: the end that they share is narrower than a whole letter. */
const MAX_END_WIDTH = 0.45;

/**
 * The AXt fonts of many gazettes end four letters with one glyph, which bears the text, and start each with a glyph that
 * bears none. Of the `nameless` glyphs of a page, one that only ever stands before such an end is a part of its letter.
 */
export function joinHalves(canvas: Canvas, nameless: readonly number[]): void {
  const { glyphs, starts, ends } = canvas;
  const startsLetter = (at: number): boolean => {
    const end = glyphs[at - 1];
    if (!end || !TOOTHED.test(end.text) || end.width > MAX_END_WIDTH) return false;
    return Math.abs(starts[at]! - ends[at - 1]!) * end.width < MAX_GAP * (ends[at - 1]! - starts[at - 1]!);
  };
  const others = new Set<Glyph>(nameless.filter((at) => !startsLetter(at)).map((at) => glyphs[at]!));
  for (const at of nameless.filter((each) => !others.has(glyphs[each]!))) {
    ends[at - 1] = ends[at]!;
    canvas.silence(at);
  }
}
