import { createCanvas } from '@napi-rs/canvas';
import { type Grey, WHITE } from '../../src/image/grey.ts';
import { resize } from '../../src/image/pixels.ts';
import { clamp } from '../../src/statistics.ts';
import { type Face, type Fonts, faceOf } from '../fonts.ts';
import { between, chance, pick, random, times } from '../random.ts';
import type { PrintedLine } from '../script.ts';
import { warp } from '../warp.ts';
import type { Piece } from './text.ts';

const [WIDTH, HEIGHT, BASELINE, MARGIN] = [1800, 76, 48, 12];
const context = createCanvas(WIDTH, HEIGHT).getContext('2d');

/** The face for each kind of piece on one line. Digits and signs often come from another font than the words. */
function chooseFaces(fonts: Fonts, ascent: number): Record<Piece['kind'], Face> {
  const family = (): string =>
    pick(pick([fonts.classic, fonts.classic, fonts.classic, fonts.text, fonts.text, fonts.display]));
  const arabic = faceOf(family(), 'ا', ascent);
  const latin = faceOf(pick(fonts.latin), 'H', ascent * between(0.75, 1.15));
  const indic = faceOf(chance(0.5) ? arabic.family : family(), '٩', ascent * between(0.7, 1.1));
  // The KACST fonts draw the Arabic comma as a full stop.
  const arabicSign = arabic.family.includes('Kacst') ? faceOf('Amiri-Bold', 'ا', ascent) : arabic;
  return { arabic, indic, arabicSign, latin, western: latin, sign: latin, space: latin };
}

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
const byLetters = (forms: string[]): Map<string, string> =>
  new Map(forms.map((form) => [form.normalize('NFKC'), form]));
const LIGATURES = { initial: byLetters(range(0xfc97, 0xfcde)), final: byLetters(range(0xfc64, 0xfc96)) };
const JOINER = '\u200d';

/** Book faces stack letters, which most free fonts do only when they are given the ligature's own character. */
const withLigatures = (word: string): string =>
  word
    .replace(/(?<=^|[اأإدذرزو])..(?=[آ-ي])/g, (pair) =>
      LIGATURES.initial.has(pair) ? LIGATURES.initial.get(pair) + JOINER : pair,
    )
    .replace(/(?<=[بت-خس-غف-هي])..$/, (pair) => (LIGATURES.final.has(pair) ? JOINER + LIGATURES.final.get(pair) : pair))
    .replace(/^في$/, '\ufc32');

/** Newspaper faces draw في as a loop over a tail that is swept back along the baseline. No free font does. Returns its width. */
function drawSweptFi(ascent: number): number {
  const about = (ascents: number): number => ascents * ascent * between(0.8, 1.2);
  const [tail, loop, dot, foot] = [about(1.2), about(0.14), about(0.18), between(-0.1, 0.1) * ascent];
  const [x, y, weight] = [between(0.24, 0.45) * ascent, foot - about(0.58), context.lineWidth];
  context.lineWidth = between(0.1, 0.22) * ascent;
  context.beginPath();
  context.arc(x, y, loop, 0, 2 * Math.PI);
  context.quadraticCurveTo(x + loop, y + about(0.28), about(0.16), foot - about(0.14));
  context.quadraticCurveTo(0, foot, about(0.35), foot);
  context.lineTo(tail, foot);
  context.stroke();
  context.fillRect(x - dot / 2, y - loop - about(0.16) - dot, dot, dot);
  const [left, top] = [about(0.42), foot + about(0.18)];
  for (const offset of [0, about(0.21)]) context.fillRect(left + offset, top, dot, dot);
  context.lineWidth = weight;
  return tail;
}

/** Draws as much of a line as fits, in a random weight, width and slant. */
function draw(pieces: readonly Piece[], fonts: Fonts, ascent: number): { width: number; label: string } {
  const faces = chooseFaces(fonts, ascent);
  const [stretch, slant] = [between(0.82, 1.22), chance(0.15) ? between(-0.2, 0.12) : 0];
  const [space, tracking, lift] = [between(0.2, 0.6), between(-0.1, 0.05), between(-0.08, 0.06)].map((n) => n * ascent);
  const weight = chance(0.4) ? between(0.2, 0.07 * ascent) : 0;
  const stacks = /^Noto(Naskh|Sans)/.test(faces.arabic.family) && chance(0.7);
  context.resetTransform();
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.lineWidth = weight;
  let [x, label] = [MARGIN, ''];
  for (const piece of pieces) {
    if (x > WIDTH - 20 * ascent) break;
    label += piece.label;
    if (piece.kind === 'space') {
      x += piece.text ? stretch * space! * between(0.85, 1.3) + weight : 0;
      continue;
    }
    const isDigit = piece.kind === 'indic';
    const vary = (by: number): number => (isDigit ? between(-by, by) : 0);
    const rise = isDigit ? lift! : between(-0.02, 0.02) * ascent;
    context.setTransform(stretch + vary(0.08), vary(0.08), slant + vary(0.06), 1 + vary(0.05), x, BASELINE + rise);
    if (piece.text === 'في' && chance(0.35)) {
      x += stretch * drawSweptFi(ascent);
      continue;
    }
    const { family, size } = faces[piece.kind];
    const text = stacks && piece.kind === 'arabic' ? withLigatures(piece.text) : piece.text;
    context.font = `${size}px "${family}", FreeSerif, DejaVuSans`;
    context.fillText(text, 0, 0);
    if (weight > 0) context.strokeText(text, 0, 0);
    x += stretch * (context.measureText(text).width + (isDigit ? tracking! : 0)) + weight / 2;
  }
  return { width: Math.min(WIDTH, Math.ceil(x) + MARGIN), label: label.trim() };
}

/** The line as a scanner gives it: often blurred, grainy, in black and white only, or with specks. */
function scan(printed: Grey, ascent: number): Grey {
  if (chance(0.25)) return printed;
  const scale = Math.min(1, between(9, 26) / ascent);
  const coarse = resize(printed, Math.ceil(printed.width * scale), Math.ceil(HEIGHT * scale));
  const noise = chance(0.6) ? between(0, 55) : 0;
  const threshold = scale * ascent > 15 && chance(0.55) ? between(125, 195) : 0;
  const { data } = coarse;
  for (let at = 0; at < data.length; at++) {
    if (data[at] === WHITE) continue;
    const shade = clamp(data[at]! + (2 * random() - 1) * noise, 0, WHITE);
    data[at] = threshold === 0 ? shade : shade < threshold ? 0 : WHITE;
  }
  if (chance(0.15))
    for (const at of times(between(1, coarse.width / 25), () => between(0.2, 0.85) * data.length))
      data.fill(60, at, at + between(1, 3));
  return scale * ascent < 20 ? resize(coarse, printed.width, HEIGHT) : coarse;
}

export function printLine(pieces: readonly Piece[], fonts: Fonts): PrintedLine {
  const ascent = between(21, 29);
  const { width, label } = draw(pieces, fonts, ascent);
  return { image: scan(warp(context.getImageData(0, 0, width, HEIGHT).data, width, ascent), ascent), label };
}
