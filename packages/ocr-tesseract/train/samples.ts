import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { overlapX, widthOf } from '@pdfx/core';
import { type Blob, connect, findRuns } from '../src/image/blobs.ts';
import { blank, CELL, type Grey, resize } from '../src/image/grey.ts';
import { measureLine } from '../src/lines/measure.ts';
import { describe } from '../src/shapes/features.ts';
import { INDIC_DIGITS, SHAPES } from '../src/shapes/network.ts';
import { best } from '../src/statistics.ts';
import { between, chance, pick } from './random.ts';
import { makeLine, type Piece } from './text.ts';

export interface Sample {
  features: Float32Array;
  shape: number;
}

const TEXT_FONTS =
  /^(Amiri-(Regular|Bold)|Scheherazade-|Lateef-(Regular|Bold)|Harmattan-|FreeSerif(Bold)?\.|KacstOne|Kacst(Book|Office|Qurn|Naskh|Letter)|Noto(Naskh|Sans)Arabic-|DejaVuSans(-Bold)?\.|nazli)/;
const DISPLAY_FONTS =
  /^(ae_(AlArabiya|AlHor|Arab|Cortoba|Furat|Nice|Ouhod|Rasheeq|Tholoth|Sindbad|Petra)|Kacst(Art|Decorative|Poster|Farsi)|NotoKufiArabic-|titr|homa|Amiri-.*Slanted)/;
const LATIN_FONTS = /^(Liberation|Free(Serif|Sans|Mono)|DejaVuSerif|NotoSerif-|NotoSans-)/;

export interface Fonts {
  text: string[];
  display: string[];
  latin: string[];
}

export function loadFonts(folders: readonly string[]): Fonts {
  const files = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ttf'))
    .sort();
  const register = (names: RegExp): string[] =>
    files
      .filter((file) => names.test(basename(file)))
      .map((file) => {
        GlobalFonts.registerFromPath(file, basename(file, '.ttf'));
        return basename(file, '.ttf');
      });
  return { text: register(TEXT_FONTS), display: register(DISPLAY_FONTS), latin: register(LATIN_FONTS) };
}

const [WIDTH, HEIGHT, BASELINE] = [1100, 96, 62];
const context = createCanvas(WIDTH, HEIGHT).getContext('2d');

interface Placed extends Piece {
  x0: number;
  x1: number;
  y0: number;
  y1: number;
}

/** Draws a line in a random face, weight, width and slant. Digits often come from another face than the words. */
function draw(pieces: readonly Piece[], fonts: Fonts): Placed[] {
  const arabicFont = (): string => pick(chance(0.75) ? fonts.text : fonts.display);
  const [size, words, latin] = [between(26, 42), arabicFont(), pick(fonts.latin)];
  const [digits, digitSize] = [chance(0.6) ? words : arabicFont(), size * between(0.85, 1.2)];
  const [signs, latinSize] = [chance(0.5) ? words : latin, size * between(0.7, 1)];
  const [stretch, slant, tracking] = [between(0.8, 1.25), chance(0.3) ? between(-0.2, 0.1) : 0, between(-0.09, 0.04)];
  const [weight, spacing, lift] = [chance(0.4) ? between(0.2, 1.8) : 0, between(0.12, 0.45), between(-0.06, 0.04)];
  context.resetTransform();
  context.fillStyle = '#fff';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = '#000';
  context.lineWidth = weight;
  const placed: Placed[] = [];
  let x = 20;
  for (const { text, shape } of pieces) {
    const isDigit = INDIC_DIGITS.includes(shape);
    const [face, pixels] = isDigit
      ? [digits, digitSize]
      : shape === 'arabic' || shape === '،'
        ? [words, size]
        : [shape === 'latin' || shape === 'western' ? latin : signs, latinSize];
    context.font = `${pixels}px "${face}", "${latin}", FreeSerif, DejaVuSans`;
    const width =
      (text === ' ' ? spacing * size : context.measureText(text).width + (isDigit ? tracking * size : 0)) * stretch;
    if (x + width > WIDTH - 20) break;
    if (text !== ' ') {
      const [wide, high] = isDigit ? [between(0.9, 1.1), between(0.94, 1.06)] : [1, 1];
      const tilt = isDigit ? between(-0.1, 0.1) : 0;
      context.setTransform(stretch * wide, tilt, slant + tilt / 2, high, x, BASELINE + (isDigit ? lift * size : 0));
      context.fillText(text, 0, 0);
      if (weight > 0) context.strokeText(text, 0, 0);
      placed.push({ text, shape, x0: x, x1: x + width, y0: 0, y1: HEIGHT });
    }
    x += width;
  }
  return placed;
}

/** The drawn line as a scanner gives it: often blurred, with rough edges. */
function scan(width: number): Grey {
  const { data } = context.getImageData(0, 0, width, HEIGHT);
  let image = blank(width, HEIGHT);
  for (let at = 0; at < image.data.length; at++) image.data[at] = data[4 * at]!;
  const scale = between(0.45, 0.9);
  if (chance(0.4)) image = resize(resize(image, Math.ceil(width * scale), Math.ceil(HEIGHT * scale)), width, HEIGHT);
  const noise = chance(0.5) ? between(0, 60) : 0;
  image.data = image.data.map((value) =>
    value > 250 ? value : Math.max(0, Math.min(255, value + between(-noise, noise))),
  );
  return image;
}

function shapeOf(blob: Blob, placed: readonly Placed[]): string {
  const covered = placed.filter((each) => overlapX(each, blob) > 0.55 * widthOf(each));
  if (covered.filter(({ shape }) => INDIC_DIGITS.includes(shape)).length > 1) return 'joined';
  return best(placed, (each) => overlapX(each, blob))!.shape;
}

/** The blobs of one made-up line. Letters are thinned out, since they far outnumber the rest. */
export function sampleLine(fonts: Fonts): Sample[] {
  const placed = draw(makeLine(), fonts);
  const image = scan(Math.ceil(placed.at(-1)!.x1) + 20);
  const thresholds = blank(Math.ceil(image.width / CELL), HEIGHT / CELL, between(115, 185));
  const blobs = connect(findRuns(image, thresholds)).filter((blob) => blob.area > 2);
  if (blobs.length === 0) return [];
  const line = measureLine(blobs.sort((a, b) => a.x0 - b.x0));
  return blobs.flatMap((blob) => {
    const shape = shapeOf(blob, placed);
    if ((shape === 'arabic' || shape === 'latin') && chance(0.4)) return [];
    return { features: describe(line, blob), shape: SHAPES.indexOf(shape) };
  });
}
