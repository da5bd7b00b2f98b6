import { createCanvas } from '@napi-rs/canvas';
import { type Grey, upsideDown, WHITE } from '../../src/image/grey.ts';
import { resize } from '../../src/image/pixels.ts';
import { clamp } from '../../src/statistics.ts';
import { faceOf } from '../fonts.ts';
import { between, chance, pick, random, times } from '../random.ts';
import type { PrintedLine } from '../script.ts';
import { warp } from '../warp.ts';
import { labelOf, RAISED } from './text.ts';

const [WIDTH, HEIGHT, BASELINE, MARGIN] = [1400, 60, 40, 12];
const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
const MARK = new RegExp(`([${RAISED}]+)`);

/** Draws as much of a line as fits, in a random weight, width and slant. */
function draw(words: readonly string[], nextFamily: () => string, capital: number): PrintedLine {
  const [stretch, slant] = [chance(0.5) ? 1 : between(0.85, 1.15), chance(0.05) ? between(-0.2, 0.05) : 0];
  const weight = chance(0.15) ? between(0.2, 0.06 * capital) : 0;
  const tracking = chance(0.3) ? between(-0.04, 0.07) * capital : 0;
  // Justified lines have wider spaces, and a few narrower ones.
  const spacing = chance(0.5) ? 1 : between(0.7, 2.2);
  context.resetTransform();
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.lineWidth = weight;
  context.letterSpacing = `${tracking}px`;
  let [x, face] = [MARGIN, faceOf(nextFamily(), 'H', capital)];
  const drawn: string[] = [];
  for (const word of words) {
    if (x > WIDTH - 26 * capital) break;
    for (const part of word.split(MARK).filter(Boolean)) {
      const isRaised = MARK.test(part);
      const text = isRaised ? part.normalize('NFKC') : part;
      context.font = `${Math.round(face.size * (isRaised ? 0.65 : 1))}px "${face.family}", FreeSerif, DejaVuSans`;
      context.setTransform(stretch, 0, slant, 1, x, BASELINE - (isRaised ? between(0.4, 0.55) * capital : 0));
      context.fillText(text, 0, 0);
      if (weight > 0) context.strokeText(text, 0, 0);
      x += stretch * context.measureText(text).width;
    }
    context.font = `${face.size}px "${face.family}"`;
    // A label that nearly fills its tab stands close to its text.
    const isTight =
      drawn.length === 0 && /^(\(\w+\)|[\d.]+\.)$/.test(word) && /^\p{L}{2}/u.test(words[1] ?? '') && chance(0.3);
    x += isTight ? between(0.03, 0.3) * capital : spacing * context.measureText(' ').width + weight;
    drawn.push(word);
    if (chance(drawn.length === 1 ? 0.12 : 0.03)) face = faceOf(nextFamily(), 'H', capital);
  }
  context.resetTransform();
  // An underline is erased before the line is read, and takes a slice of the tails with it.
  if (chance(0.05)) context.clearRect(0, BASELINE + between(0.08, 0.2) * capital, WIDTH, between(1, 3));
  const width = Math.min(WIDTH, Math.ceil(x) + MARGIN);
  const { data } = context.getImageData(0, 0, width, HEIGHT);
  return { image: warp(data, width, chance(0.5) ? capital * between(0.3, 0.8) : 0), label: labelOf(drawn.join(' ')) };
}

/** In pixels: the heights of capitals from small print at 150 dpi to plain print at 300, and the least that is read. */
const SCANNED = { least: 8.5, most: 26, read: 13 };

/** The line as a scanner gives it: blurred, grainy, faint or heavy, in black and white only, or with specks. */
function scan(printed: Grey, capital: number): Grey {
  if (chance(0.12)) return printed;
  const size = Math.min(capital, SCANNED.least + (SCANNED.most - SCANNED.least) * random() ** 1.5);
  const scaled = (image: Grey, pixels: number): Grey =>
    resize(image, Math.ceil((printed.width * pixels) / capital), Math.ceil((HEIGHT * pixels) / capital));
  const coarse = scaled(
    chance(0.5) ? scaled(printed, Math.max(SCANNED.least, size * between(0.65, 1))) : printed,
    size,
  );
  const { data } = coarse;
  const darkest = data.reduce((least, shade) => Math.min(least, shade), WHITE);
  const noise = chance(0.7) ? between(0, 40) : 0;
  // The share of full ink from which a pixel is black: thin strokes break at the most, and letters touch at the least.
  const cut = size > 11 && chance(0.5) ? between(0.22, 0.62) : 0;
  for (let at = 0; at < data.length; at++) {
    if (data[at] === WHITE) continue;
    const shade = clamp(data[at]! + (random() + random() - 1) * noise, 0, WHITE);
    data[at] = cut === 0 ? shade : WHITE - shade > cut * (WHITE - darkest) ? 0 : WHITE;
  }
  if (chance(0.08))
    for (const at of times(between(1, coarse.width / 40), () => between(0.2, 0.85) * data.length))
      data.fill(60, at, at + 2);
  return size < SCANNED.read || chance(0.3) ? scaled(coarse, size * between(1.3, 2)) : coarse;
}

export function printLine(words: readonly string[], nextFamily: () => string): PrintedLine {
  const capital = between(20, 26);
  const { image, label } = draw(words, nextFamily, capital);
  return { image: scan(image, capital), label };
}

const ARABIC_LETTERS = 'ااالللببتجحددرسسشصطعفقكممننهوويية';

/** A line that is upside down or Arabic, for which the network writes nothing: it would otherwise invent words. */
export function printJunk(words: readonly string[], family: string, arabic: string): PrintedLine {
  const arabicWord = (): string => times(between(2, 7), () => pick(ARABIC_LETTERS)).join('');
  const isTurned = words.length > 2 && chance(0.7);
  const { image } = isTurned
    ? printLine(words, () => family)
    : printLine(times(between(2, 6), arabicWord), () => arabic);
  return { image: isTurned ? upsideDown(image) : image, label: '' };
}
