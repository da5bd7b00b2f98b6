import { createCanvas } from '@napi-rs/canvas';
import { type Blob, connect } from '../src/image/blobs.ts';
import { blank, CELL, type Grey, WHITE } from '../src/image/grey.ts';
import { findRuns, resize } from '../src/image/pixels.ts';
import { measureLine } from '../src/lines/measure.ts';
import { describe } from '../src/shapes/features.ts';
import { INDIC_DIGITS, SHAPES } from '../src/shapes/network.ts';
import { best, clamp } from '../src/statistics.ts';
import { type Face, type Fonts, faceOf } from './fonts.ts';
import { between, chance, pick } from './random.ts';
import { makeLine, type Piece } from './text.ts';

export interface Sample {
  features: Float32Array;
  shape: number;
}

const [WIDTH, HEIGHT, BASELINE] = [1100, 72, 48];
const context = createCanvas(WIDTH, HEIGHT).getContext('2d');

/** The face for each shape on one line. Digits and signs often come from another font than the words. */
function chooseFaces(fonts: Fonts, ascent: number): (shape: string) => Face {
  const arabicFont = (): string => pick(pick([fonts.classic, fonts.classic, fonts.text, fonts.display]));
  const words = faceOf(arabicFont(), 'ا', ascent);
  const latin = faceOf(pick(fonts.latin), 'H', ascent * between(0.75, 1.15));
  const digits = faceOf(chance(0.6) ? words.family : arabicFont(), '٩', ascent * between(0.72, 1.1));
  const signs = chance(0.5) ? words : latin;
  return (shape) => {
    if (INDIC_DIGITS.includes(shape)) return digits;
    if (shape === 'arabic' || shape === '،' || shape === '؛') return words;
    return shape === 'latin' || shape === 'western' ? latin : signs;
  };
}

/** Each piece is drawn in a colour of its own, which later says whose ink a pixel is. */
const COLOR_STEP = 16;
const colorOf = (index: number): string => `rgb(${(index % 16) * COLOR_STEP} ${(index >> 4) * COLOR_STEP} 0)`;

/** Draws as much of a line as fits, in a random weight, width and slant, and returns its width. */
function draw(pieces: readonly Piece[], fonts: Fonts): number {
  const ascent = between(17, 30);
  const faceFor = chooseFaces(fonts, ascent);
  const [stretch, slant] = [between(0.8, 1.25), chance(0.25) ? between(-0.2, 0.1) : 0];
  const [space, tracking, lift] = [between(0.2, 0.7), between(-0.14, 0.06), between(-0.1, 0.06)].map((n) => n * ascent);
  const weight = chance(0.45) ? between(0.2, 0.085 * ascent) : 0;
  context.resetTransform();
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.lineWidth = weight;
  let x = 20;
  for (const [index, { text, shape }] of pieces.entries()) {
    const { family, size } = faceFor(shape);
    const isDigit = INDIC_DIGITS.includes(shape);
    context.font = `${size}px "${family}", FreeSerif, DejaVuSans`;
    const width = stretch * (text === ' ' ? space! : context.measureText(text).width + (isDigit ? tracking! : 0));
    if (x + width > WIDTH - 20) break;
    const vary = (by: number): number => (isDigit ? between(-by, by) : 0);
    context.setTransform(
      stretch + vary(0.1),
      vary(0.1),
      slant + vary(0.06),
      1 + vary(0.06),
      x,
      BASELINE + (isDigit ? lift! : 0),
    );
    context.fillStyle = context.strokeStyle = colorOf(index);
    context.fillText(text, 0, 0);
    if (weight > 0) context.strokeText(text, 0, 0);
    x += width;
  }
  return Math.ceil(x) + 20;
}

/** The drawn line as a scanner gives it: often blurred, with rough edges. */
function scan({ data, width }: Drawn): Grey {
  let image = blank(width, HEIGHT);
  for (let at = 0; at < image.data.length; at++) image.data[at] = WHITE - data[4 * at + 3]!;
  const scale = between(0.5, 0.9);
  if (chance(0.4)) image = resize(resize(image, Math.ceil(width * scale), Math.ceil(HEIGHT * scale)), width, HEIGHT);
  const noise = chance(0.5) ? between(0, 60) : 0;
  image.data = image.data.map((value) => (value === WHITE ? value : clamp(value + between(-noise, noise), 0, WHITE)));
  return image;
}

interface Drawn {
  data: Uint8ClampedArray;
  width: number;
}

function shapeOf({ runs, area }: Blob, { data, width }: Drawn, pieces: readonly Piece[]): string {
  const ink = new Map<Piece | undefined, number>();
  for (let at = 0; at < runs.length; at += 3) {
    for (let pixel = runs[at]! * width + runs[at + 1]!; pixel < runs[at]! * width + runs[at + 2]!; pixel++) {
      if (data[4 * pixel + 3]! < 80) continue;
      const piece =
        pieces[Math.round(data[4 * pixel]! / COLOR_STEP) + 16 * Math.round(data[4 * pixel + 1]! / COLOR_STEP)];
      ink.set(piece, (ink.get(piece) ?? 0) + 1);
    }
  }
  const digits = [...ink].filter(([piece, count]) => piece && INDIC_DIGITS.includes(piece.shape) && count > area / 8);
  return digits.length > 1 ? 'joined' : (best(ink, ([, count]) => count)?.[0]?.shape ?? ' ');
}

/** The blobs of one made-up line. Letters are thinned out, since they far outnumber the rest. */
export function sampleLine(fonts: Fonts): Sample[] {
  const pieces = makeLine();
  const drawn = context.getImageData(0, 0, draw(pieces, fonts), HEIGHT);
  const image = scan(drawn);
  const thresholds = blank(Math.ceil(image.width / CELL), HEIGHT / CELL, between(115, 185));
  const blobs = connect(findRuns(image, thresholds)).filter((blob) => blob.area > 2);
  if (blobs.length === 0) return [];
  const line = measureLine(blobs.sort((a, b) => a.x0 - b.x0));
  return blobs.flatMap((blob) => {
    const shape = shapeOf(blob, drawn, pieces);
    if (shape === ' ' || (shape === 'arabic' && chance(0.4))) return [];
    return { features: describe(line, blob), shape: SHAPES.indexOf(shape) };
  });
}
