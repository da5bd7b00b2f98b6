import { type Span, spanWith, widthOf } from '@pdfx/core/internal';
import { isRightToLeftGlyph } from '../text/direction.ts';
import { withMarksOnLetters } from './vowel-marks.ts';

const PRESENTATION_FORM = /[\ufb50-\ufefc]/;
const KASHIDA = /\u0640+/g;

/** In ems: the stroke that stretches a word is no wider. */
const MAX_KASHIDA_WIDTH = 0.3;
/** In ems: how far apart two joined letters stand through rounding. */
const ROUNDING = 0.02;

/** A fault that some fonts have in what their glyphs say they are. One glyph gives the font away. */
interface FontFault {
  shows(span: Span, next: Span | undefined): boolean;
  repair(span: Span): string;
}

const isLigature = (span: Span): boolean => span.text.length > 1 && isRightToLeftGlyph(span);
const isNamelessStroke = (span: Span): boolean =>
  span.text[0] === '\ufffd' &&
  /^\ufffd+$/.test(span.text) &&
  widthOf(span) <= MAX_KASHIDA_WIDTH * span.style.size * span.text.length;

function fallsShortOf(span: Span, next: Span | undefined): boolean {
  const gap = next && !span.spaceAfter && isRightToLeftGlyph(next) ? (next.x0 - span.x1) / span.style.size : 0;
  return gap > ROUNDING && gap < MAX_KASHIDA_WIDTH;
}

const FONT_FAULTS: readonly FontFault[] = [
  {
    // Alef and then lam is never one glyph: the ligatures are written backwards.
    shows: (span) => isLigature(span) && /^[اأإآ]ل$|^هللا?$/.test(span.text),
    repair: (span) => (isLigature(span) ? [...span.text].reverse().join('') : span.text),
  },
  {
    // A letter meets the next exactly. Strokes with no code that are repeated, or only roughly fill a gap, are kashidas.
    shows: (span, next) => isNamelessStroke(span) && (span.text.length > 1 || fallsShortOf(span, next)),
    repair: (span) => (isNamelessStroke(span) ? '\u0640' : span.text),
  },
];

function repairFonts(spans: readonly Span[], { shows, repair }: FontFault): readonly Span[] {
  const fonts = new Set(spans.filter((span, index) => shows(span, spans[index + 1])).map((span) => span.style.font));
  if (fonts.size === 0) return spans;
  return spans.map((span) => {
    const text = fonts.has(span.style.font) ? repair(span) : span.text;
    return text === span.text ? span : spanWith(span, { text });
  });
}

/** Makes each right-to-left glyph a span of whole letters in reading order. */
export const repairGlyphs = (spans: readonly Span[]): readonly Span[] =>
  spans.some(isRightToLeftGlyph) ? withMarksOnLetters(FONT_FAULTS.reduce(repairFonts, spans)) : spans;

/** The word in ordinary letters, without the strokes that only stretch it. */
export function plainSpelling(word: string): string {
  // The lone forms of marks decompose to a space and the mark.
  const letters = PRESENTATION_FORM.test(word) ? word.normalize('NFKC').replace(/ (?=[\u064b-\u0670])/g, '') : word;
  if (!letters.includes('\u0640')) return letters;
  // After a lone heh it marks a Hijri year or a list label, and alone it is typed for a dash.
  const stroke = /^[^ء-ي]*ه\u0640+[^ء-ي]*$/.test(letters) ? '\u0640' : '';
  return letters.replace(KASHIDA, stroke) || '-';
}
