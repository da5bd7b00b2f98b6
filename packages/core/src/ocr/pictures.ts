import {
  areaOf,
  type Box,
  boundsOf,
  containsCenter,
  growBox,
  heightOf,
  overlapX,
  overlapY,
  widthOf,
} from '../model/box.ts';
import type { PageGeometry, Span } from '../model/geometry.ts';

/** A picture that, by its size and place, may hold some of the page's text. */
export interface Picture extends Box {
  /** It is one line high. */
  inline: boolean;
  /** The nearest word of the line that it stands in, such as the first of a clause whose number it shows. */
  beside?: Span;
}

/** In points: the heights of a picture of one line of text. */
const LINE = { min: 4, max: 30 };
/** In points: logos, seals and signatures are narrower than a pasted table, chart or page. */
const MIN_WIDTH = 160;
/** The share of the page's height, at its top and its foot, that is left to letterheads. */
const MARGIN = 0.13;
/** In ems: a label stands no further from its text, and is no higher. */
const LABEL = { gap: 6, height: 2 };
/** A picture under this many words is a background, or has its own text layer. */
const MIN_WORDS_OVER = 10;
/** In points: the strips and tiles into which a producer cuts a picture meet within this. */
const SEAM = 1;
/** Bounds the work on a page that is a mosaic. */
const MAX_PICTURES = 120;
/** The share of the page from which an unread picture is worth a warning. */
const LARGE_SHARE = 0.15;
/** So many pictures that stand in lines are labels, and no ornaments. */
const MIN_LABELS = 2;

/** Bullets and icons are, within 15%; most numbers are not. */
export const isSquare = (box: Box): boolean => Math.abs(Math.log(widthOf(box) / heightOf(box))) < 0.15;

function areTiles(a: Box, b: Box): boolean {
  const [across, down] = [overlapX(a, b), overlapY(a, b)];
  if (Math.abs(down) <= SEAM) return across > 0.9 * Math.min(widthOf(a), widthOf(b));
  return Math.abs(across) <= SEAM && down > 0.9 * Math.min(heightOf(a), heightOf(b));
}

/** Producers paint the pieces of a picture one after another. */
function wholePictures(images: readonly Box[]): Box[] {
  const wholes: Box[] = [];
  for (const image of images) {
    let whole = boundsOf([image]);
    for (let last = wholes.at(-1); last && areTiles(last, whole); last = wholes.at(-1)) {
      growBox(last, whole);
      whole = wholes.pop()!;
    }
    wholes.push(whole);
  }
  return wholes.slice(-MAX_PICTURES);
}

function wordBeside(box: Box, spans: readonly Span[]): Span | undefined {
  let nearest: Span | undefined;
  for (const span of spans) {
    if (overlapY(span, box) < Math.min(heightOf(span), heightOf(box)) / 2 || span.style.angle !== 0) continue;
    if (!nearest || overlapX(span, box) > overlapX(nearest, box)) nearest = span;
  }
  const size = nearest?.style.size ?? 0;
  return nearest && -overlapX(nearest, box) <= LABEL.gap * size && heightOf(box) <= LABEL.height * size
    ? nearest
    : undefined;
}

function asPicture(box: Box, { spans, height }: PageGeometry): Picture | undefined {
  const [across, down] = [widthOf(box), heightOf(box)];
  const inline = down <= LINE.max;
  if (down < LINE.min || (!inline && across < MIN_WIDTH)) return undefined;
  if (spans.filter((span) => containsCenter(box, span)).length >= (inline ? 1 : MIN_WORDS_OVER)) return undefined;
  const beside = inline ? wordBeside(box, spans) : undefined;
  if (beside) return { ...box, inline, beside };
  const inMargin = box.y1 < MARGIN * height || box.y0 > (1 - MARGIN) * height;
  return inMargin || across < MIN_WIDTH ? undefined : { ...box, inline };
}

export const picturesOf = (page: PageGeometry): Picture[] =>
  page.scanLayer ? [] : wholePictures(page.images).flatMap((box) => asPicture(box, page) ?? []);

/** Whether the result may lack text that matters when these pictures are not read. */
export const areWorthAWarning = (pictures: readonly Picture[], { width, height }: PageGeometry): boolean =>
  pictures.some((picture) => areaOf(picture) >= LARGE_SHARE * width * height) ||
  pictures.filter((picture) => picture.beside && !isSquare(picture)).length >= MIN_LABELS;
