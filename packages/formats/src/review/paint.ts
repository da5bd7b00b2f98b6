/**
 * Painting over what was found is not enough: a photograph, a signature, a barcode or a scanned card was never searched.
 * So the image starts as the page without its text, has its pictures covered, and takes only the words that were checked.
 */
import { type Box, centerX, centerY, containsCenter, heightOf, type PageLayers, widthOf } from '@pdfx/core/internal';
import { isLarge, type PageEvidence } from './evidence.ts';
import { findPictures, withWholeImages } from './pictures.ts';
import {
  type ColorImage,
  eachRow,
  greysOf,
  maskOf,
  packed,
  packedGrey,
  paperShade,
  pixelsAPoint,
  type Size,
  widened,
} from './pixels.ts';

export interface RedactedImage extends ColorImage {
  /** The bars over values. An overlay that was left out has none. */
  bars: Box[];
  /** How many pictures were covered. */
  covered: number;
}

const BLACK = packedGrey(0);
/** Stands where the page has something that is not shown. */
const COVER_SHADE = 216;
/** Shades below the paper's from which a pixel of a scan is ink. Fainter marks, such as the back of the sheet, were not read. */
const INK_CONTRAST = 40;
/** The grain of paper stays within this many shades of it, and pencil does not. */
const GRAIN = 20;
/** In points: print reaches this far outside its box, and a bar further. Typed text lies within its box but for its accents. */
const MARGIN = { print: 1.5, barOnPrint: 2, barOnType: 0.7 };
/** In heights of a typed word: the reach of swashes and stacked marks. */
const TYPE_MARGIN = 0.3;
/** An image under this many words is a letterhead or a pasted page, of which only what stands out is covered. */
const MIN_WORDS_ON_BACKDROP = 30;
/** A scan's text layer lies on its print when this share of the gaps between its words is clear, out of this many at least. */
const CLEAR_GAPS = { share: 0.9, least: 8 };

/** A scan's invisible text is often spread evenly over its line, and a value may then stand anywhere on that line. */
function liesOnPrint(words: readonly Box[], greys: Uint8Array, size: Size, paper: number): boolean {
  const gaps = words.slice(1).flatMap((next, index) => {
    const word = words[index]!;
    const gap = { x0: Math.min(word.x1, next.x1), x1: Math.max(word.x0, next.x0), y0: word.y0, y1: word.y1 };
    return Math.abs(centerY(word) - centerY(next)) < heightOf(word) / 2 && widthOf(gap) > 0 ? gap : [];
  });
  const isClear = (gap: Box): boolean => {
    const [x, y, reach] = [centerX(gap), centerY(gap), heightOf(gap) / 4];
    let clear = true;
    eachRow(
      size,
      { x0: x - 1 / pixelsAPoint(size), x1: x + 1 / pixelsAPoint(size), y0: y - reach, y1: y + reach },
      (start, end) => {
        clear &&= greys.subarray(start, end).every((shade) => shade >= paper - 2 * INK_CONTRAST);
      },
    );
    return clear;
  };
  return gaps.length >= CLEAR_GAPS.least && gaps.filter(isClear).length >= CLEAR_GAPS.share * gaps.length;
}

/** Gives every pixel that is within `contrast` of the paper the paper's colour. */
function clearPaper(rgba: Uint8Array, greys: Uint8Array, paper: number, contrast: number): void {
  const pixels = packed(rgba);
  const color = pixels[greys.indexOf(paper)]!;
  for (let at = 0; at < greys.length; at++) if (greys[at]! >= paper - contrast) pixels[at] = color;
}

/** Puts back the page's own text where `typed` marks it. On a cover it is drawn alone, without what lay behind it. */
function addType(rgba: Uint8Array, { shown, bare }: PageLayers, typed: Uint8Array, covers: Uint8Array): void {
  const [pixels, withText, without] = [packed(rgba), packed(shown), packed(bare)];
  for (let at = 0; at < typed.length; at++) {
    if (!typed[at] || withText[at] === without[at]) continue;
    const difference = (channel: number): number => Math.abs(shown[4 * at + channel]! - bare[4 * at + channel]!);
    pixels[at] = covers[at]
      ? packedGrey(Math.max(0, COVER_SHADE - Math.max(difference(0), difference(1), difference(2))))
      : withText[at]!;
  }
}

function paintBars(image: ColorImage, bars: readonly Box[]): void {
  const pixels = packed(image.rgba);
  for (const bar of bars) eachRow(image, bar, (start, end) => pixels.fill(BLACK, start, end));
}

/** The page without the text that will be put back. On a scanned page all other text stays, to be covered if OCR missed it. */
function groundOf({ shown, bare }: PageLayers, typed: Uint8Array, scanned: boolean): Uint8Array {
  if (!scanned || shown === bare) return bare.slice();
  const ground = shown.slice();
  const [pixels, without] = [packed(ground), packed(bare)];
  for (let at = 0; at < typed.length; at++) if (typed[at]) pixels[at] = without[at]!;
  return ground;
}

function barsOf({ redactions, overlays, scanned }: PageEvidence, omitted: readonly Box[], isExact: boolean): Box[] {
  return redactions.flatMap(({ box, line, overlay }) => {
    if (overlay && overlays.every((word) => !containsCenter(box, word) || omitted.includes(word))) return [];
    return widened(isExact ? box : (line ?? box), scanned ? MARGIN.barOnPrint : MARGIN.barOnType);
  });
}

export function paintRedacted(layers: PageLayers, evidence: PageEvidence, keepPictures = false): RedactedImage {
  const { shown, bare, images, omitted, ...size } = layers;
  const { doubtful, blacked, redactions, scanned } = evidence;
  const hidden = keepPictures ? [] : doubtful;
  const maskLessHidden = (boxes: readonly Box[]): Uint8Array => {
    const mask = maskOf(size, boxes);
    for (const box of hidden) eachRow(size, box, (start, end) => mask.fill(0, start, end));
    return mask;
  };
  const typed = maskLessHidden(
    [...evidence.typed, ...doubtful].map((box) =>
      widened(box, TYPE_MARGIN * Math.min(2 * widthOf(box), heightOf(box))),
    ),
  );
  const image = { ...size, rgba: groundOf(layers, typed, scanned) };
  const greys = greysOf(image.rgba);
  const paper = paperShade(greys);
  const bars = barsOf(
    evidence,
    omitted,
    redactions.some(({ line }) => line) && liesOnPrint(evidence.printed, greys, size, paper),
  );
  const black = [...bars, ...blacked];
  if (scanned) clearPaper(image.rgba, greys, paper, INK_CONTRAST);

  // Where the text cannot be told from the rest, its words are part of the picture.
  const printed = [...evidence.printed, ...evidence.typed.filter((box) => shown === bare && !isLarge(box))];
  const searched = maskLessHidden([...printed.map((box) => widened(box, MARGIN.print)), ...black]);
  const isBackdrop = (box: Box): boolean =>
    [...evidence.typed, ...printed].filter((word) => containsCenter(box, word)).length >= MIN_WORDS_ON_BACKDROP;
  const found = keepPictures ? [] : findPictures(greys, searched, size, scanned ? paper : undefined);
  const pictures = withWholeImages(
    found,
    scanned || found.length === 0 ? [] : images.filter((box) => !isBackdrop(box)),
  );
  const covers = maskOf(size, [...pictures.flat(), ...hidden]);
  const [pixels, cover] = [packed(image.rgba), packedGrey(COVER_SHADE)];
  for (let at = 0; at < covers.length; at++) if (covers[at] && !searched[at]) pixels[at] = cover;
  addType(image.rgba, layers, typed, covers);
  paintBars(image, black);
  return { ...image, bars, covered: pictures.length };
}

/** The page as it is, without the grain of its paper, and with nothing left to recover under a bar that it has. */
export function paintWhole(
  { shown, width, height, dpi }: PageLayers,
  { blacked, scanned }: PageEvidence,
): RedactedImage {
  const image = { rgba: shown.slice(), width, height, dpi };
  if (scanned) {
    const greys = greysOf(shown);
    clearPaper(image.rgba, greys, paperShade(greys), GRAIN);
  }
  paintBars(image, blacked);
  return { ...image, bars: [], covered: 0 };
}
