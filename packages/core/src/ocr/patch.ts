/** OCR's words for parts of a page whose text layer is otherwise sound. */

import { median } from '../lists.ts';
import { areaOf, type Box, containsCenter, overlapX, overlapY, sharedArea, widthOf } from '../model/box.ts';
import { type PageGeometry, type Span, spanWith, type TextStyle } from '../model/geometry.ts';
import type { OcrReading } from './backend.ts';
import { indexByBand } from './bands.ts';
import { isUnknown } from './legibility.ts';
import type { Picture } from './pictures.ts';
import { turnAboutCenter } from './skew.ts';

/** The reader found that the glyph may be another character than the file says. */
export const isDoubtful = (span: Span): boolean => span.confidence < 100 && !span.style.recognized;

/** Gives OCR's words the type and the baseline of the line that they join, which the text layer knows exactly. */
function createSetter(): (word: Span, model: Span) => Span {
  const styles = new Map<TextStyle, TextStyle>();
  return (word, { style, baseline, y0, y1, order, tag }) => {
    if (!styles.has(style)) styles.set(style, { ...style, recognized: true });
    return spanWith(word, { style: styles.get(style)!, baseline, y0, y1, order, tag });
  };
}

/** Each word with a doubtful glyph gives way to what OCR read at its place. Where OCR read nothing, it stays. */
export function mendDoubts(page: PageGeometry, { spans: words, skew }: OcrReading): Span[] {
  const near = indexByBand(page.spans, page.height);
  const setLike = createSetter();
  const replaced = new Set<Span>();
  // The widest first, so that a speck over a word adds nothing.
  const taken = words
    .toSorted((a, b) => widthOf(b) - widthOf(a))
    .flatMap((word) => {
      const box = turnAboutCenter(word, page, skew);
      const under = near(box).filter((span) => containsCenter(box, span) && !replaced.has(span));
      if (!under.some(isDoubtful)) return [];
      for (const span of under) replaced.add(span);
      const widest = under.reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));
      return spanWith(setLike(spanWith(word, box), widest), { struck: widest.struck, underlined: widest.underlined });
    });
  // Dots and vowel marks stand off the middle of their line, and the last letter's box can reach past its ink.
  const besideTaken = indexByBand(taken, page.height);
  const isPartOfTaken = (span: Span): boolean =>
    (isDoubtful(span) || span.x0 === span.x1) &&
    besideTaken(span).some((word) => overlapX(word, span) >= 0 && overlapY(word, span) > 0);
  const isNameless = (span: Span): boolean => isDoubtful(span) && isUnknown(span.text.charCodeAt(0));
  return [...page.spans.filter((span) => !replaced.has(span) && !isPartOfTaken(span) && !isNameless(span)), ...taken];
}

/** In ems: how much of its line OCR is shown with a label, to tell its size and language by, and how far that is padded. */
const CONTEXT = { along: 14, around: 0.15 };

/** The part of the page that OCR needs to see to read a picture. */
export function windowOn(picture: Picture): Box {
  const { beside } = picture;
  if (!beside) return picture;
  const [along, around] = [CONTEXT.along * beside.style.size, CONTEXT.around * beside.style.size];
  const isBefore = picture.x0 < beside.x0;
  return {
    x0: picture.x0 - (isBefore ? 0 : along),
    y0: Math.min(picture.y0, beside.y0) - around,
    x1: picture.x1 + (isBefore ? along : 0),
    y1: Math.max(picture.y1, beside.y1) + around,
  };
}

/** A picture with no line of this many words is a chart or a table, and no page of text. */
const MIN_PROSE_WORDS = 9;
/** In characters: where no word is this long, parts of a drawing were taken for letters. */
const MIN_LABEL_LENGTH = 3;

/** The labels of a figure are in many sizes and weights, none of which makes a heading. */
function asLabels(words: readonly Span[]): readonly Span[] {
  if (words.some((word, index) => word.baseline === words[index + MIN_PROSE_WORDS - 1]?.baseline)) return words;
  if (words.every(({ text }) => text.length < MIN_LABEL_LENGTH)) return [];
  const usual = median(words.map(({ style }) => style.size));
  const { style } = words.find((word) => word.style.size === usual)!;
  const tag = { role: 'Figure' };
  return words.map((word) =>
    spanWith(word, word.style.size > usual && word.style.angle === style.angle ? { style, tag } : { tag }),
  );
}

/** What is read less surely in a picture is as often a part of a drawing. */
const MIN_CONFIDENCE = 40;

/** The page with the words and rules that OCR found in its pictures, and the pictures in which it found none. */
export function withPictureText(
  page: PageGeometry,
  pictures: readonly Picture[],
  reading: OcrReading,
): { geometry: PageGeometry; unread: Picture[] } {
  const near = indexByBand(page.spans, page.height);
  const setLike = createSetter();
  const pictureOf = (box: Box): Picture | undefined => pictures.find((picture) => containsCenter(picture, box));
  const firstOrder = page.spans.reduce((last, span) => Math.max(last, span.order), -1) + 1;
  const found = new Map(pictures.map((picture): [Picture, Span[]] => [picture, []]));
  for (const word of reading.spans) {
    const box = turnAboutCenter(word, page, reading.skew);
    const picture = pictureOf(box);
    // Text that is typed over the picture is drawn with it.
    const isTyped = near(box).some((span) => sharedArea(span, box) > Math.min(areaOf(span), areaOf(box)) / 2);
    if (!picture || isTyped || word.confidence < MIN_CONFIDENCE) continue;
    found
      .get(picture)!
      .push(picture.beside ? setLike(word, picture.beside) : spanWith(word, { order: firstOrder + word.order }));
  }
  const words = [...found].flatMap(([{ inline }, own]) => (inline ? own : asLabels(own)));
  const read = pictures.filter((picture) => found.get(picture)!.length > 0);
  const rules = reading.rules.filter((rule) => pictureOf(turnAboutCenter(rule, page, reading.skew))?.inline === false);
  const images = page.images.filter((image) => !read.some((picture) => containsCenter(picture, image)));
  return {
    geometry: { ...page, spans: [...page.spans, ...words], rules: [...page.rules, ...rules], images },
    unread: pictures.filter((picture) => !read.includes(picture)),
  };
}
