/**
 * Painting over what was found is not enough: a photograph, a signature, a barcode or a scanned card was never searched.
 * So the image starts as the page without its text, has its pictures covered, and takes only the words that were checked.
 */

import { type Box, containsCenter, heightOf, type PageLayers, widened, widthOf } from '@pdfx/core/internal';
import { placeBars, type Scan } from './bars.ts';
import { isLarge, type PageEvidence } from './evidence.ts';
import { findPictures, withWholeImages } from './pictures.ts';
import { type ColorImage, eachDifference, eachRow, maskOf, packed, packedGrey, shadesOf } from './pixels.ts';

export interface RedactedImage extends ColorImage {
  /** The bars over values. An overlay that was left out has none. */
  bars: Box[];
  /** How many pictures were covered, and how many words that OCR was unsure of. */
  covered: { pictures: number; words: number };
}

const BLACK = packedGrey(0);
/** Stands where the page has something that is not shown. */
const COVER_SHADE = 216;
/** Shades below the paper's from which a pixel of a scan is ink. Fainter marks, such as the back of the sheet, were not read. */
const INK_CONTRAST = 40;
/** The grain of paper stays within this many shades of it, and pencil does not. */
const GRAIN = 20;
/** In points: print reaches this far outside its box. */
const PRINT_MARGIN = 1.5;
/** In heights of a typed word: the reach of swashes and stacked marks. */
const TYPE_MARGIN = 0.3;
/** An image under this many words is a letterhead or a pasted page, of which only what stands out is covered. */
const MIN_WORDS_ON_BACKDROP = 30;

/** Gives every pixel that is within `contrast` of the paper the paper's colour. */
function clearPaper(rgba: Uint8Array, { greys, paper }: Pick<Scan, 'greys' | 'paper'>, contrast: number): void {
  const pixels = packed(rgba);
  const color = pixels[greys.indexOf(paper)]!;
  for (let at = 0; at < greys.length; at++) if (greys[at]! >= paper - contrast) pixels[at] = color;
}

/** Puts back the page's own text where `typed` marks it. On a cover it is drawn alone, without what lay behind it. */
function addType(rgba: Uint8Array, { shown, bare }: PageLayers, typed: Uint8Array, covers: Uint8Array): void {
  const [pixels, withText, without] = [packed(rgba), packed(shown), packed(bare)];
  const difference = (at: number): number => Math.abs(shown[at]! - bare[at]!);
  const onCover = (at: number): number =>
    packedGrey(Math.max(0, COVER_SHADE - Math.max(difference(at), difference(at + 1), difference(at + 2))));
  eachDifference(withText, without, (start, end) => {
    for (let at = start; at < end; at++)
      if (typed[at] && withText[at] !== without[at]) pixels[at] = covers[at] ? onCover(4 * at) : withText[at]!;
  });
}

function paintCovers({ rgba }: ColorImage, covers: Uint8Array, spared: Uint8Array): void {
  const [pixels, cover] = [packed(rgba), packedGrey(COVER_SHADE)];
  eachDifference(covers, spared, (start, end) => {
    for (let at = start; at < end; at++) if (covers[at] && !spared[at]) pixels[at] = cover;
  });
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

/** For each picture, the boxes that cover it. `known` is all that is accounted for, and `words` all that may lie on an image. */
function picturesOf(
  scan: Scan,
  scanned: boolean,
  images: readonly Box[],
  known: readonly Box[],
  words: readonly Box[],
): Box[][] {
  const found = findPictures(scan.greys, maskOf(scan, known), scan, scanned ? scan.paper : undefined);
  if (scanned || found.length === 0) return found;
  const isBackdrop = (image: Box): boolean =>
    isLarge(image) && words.filter((word) => containsCenter(image, word)).length >= MIN_WORDS_ON_BACKDROP;
  return withWholeImages(
    found,
    images.filter((image) => !isBackdrop(image)),
  );
}

const aroundPrint = (box: Box): Box => widened(box, PRINT_MARGIN);
const aroundType = (box: Box): Box => widened(box, TYPE_MARGIN * Math.min(2 * widthOf(box), heightOf(box)));

export function paintRedacted(layers: PageLayers, evidence: PageEvidence, keepPictures = false): RedactedImage {
  const { shown, bare, images, omitted, ...size } = layers;
  const { doubtful, blacked, scanned } = evidence;
  const hidden = keepPictures ? [] : doubtful;
  const maskLessHidden = (boxes: readonly Box[]): Uint8Array => {
    const mask = maskOf(size, boxes);
    for (const box of hidden) eachRow(size, box, (start, end) => mask.fill(0, start, end));
    return mask;
  };
  const typed = maskLessHidden([...evidence.typed, ...doubtful].map(aroundType));
  const image = { ...size, rgba: groundOf(layers, typed, scanned) };
  const scan = { ...size, ...shadesOf(image) };
  const bars = placeBars(evidence, omitted, scan);
  if (scanned) clearPaper(image.rgba, scan, INK_CONTRAST);

  // Where the text cannot be told from the rest, its words are part of the picture.
  const printed = [...evidence.printed, ...evidence.typed.filter((box) => shown === bare && !isLarge(box))];
  const searched = [...printed.map(aroundPrint), ...bars, ...blacked];
  const words = hidden.filter((box) => !isLarge(box));
  const known = [...searched, ...words.map(aroundPrint)];
  const pictures = keepPictures ? [] : picturesOf(scan, scanned, images, known, [...evidence.typed, ...printed]);
  const covered = [...pictures.flat(), ...hidden];
  const covers = maskOf(size, covered);
  if (covered.length > 0) paintCovers(image, covers, maskLessHidden(searched));
  addType(image.rgba, layers, typed, covers);
  paintBars(image, [...bars, ...blacked]);
  return { ...image, bars, covered: { pictures: pictures.length, words: words.length } };
}

/** The page as it is, without the grain of its paper, and with nothing left to recover under a bar that it has. */
export function paintWhole(
  { shown, width, height, dpi }: PageLayers,
  { blacked, scanned }: PageEvidence,
): RedactedImage {
  const image = { rgba: shown.slice(), width, height, dpi };
  if (scanned) clearPaper(image.rgba, shadesOf(image), GRAIN);
  paintBars(image, blacked);
  return { ...image, bars: [], covered: { pictures: 0, words: 0 } };
}
