import { blank, type Grey, WHITE } from '../src/image/grey.ts';
import { between } from './random.ts';

/** Moves each pixel along smooth waves, so that no font gives the same shape twice. With an `ascent` of 0, none moves. */
export function warp(alpha: Uint8ClampedArray, width: number, ascent: number): Grey {
  const height = alpha.length / 4 / width;
  const wave = (length: number, depth: number): number[] => {
    const [period, phase, size] = [between(0.15, 0.5) * ascent || 1, between(0, 7), between(0, depth) * ascent];
    return Array.from({ length }, (_, at) => size * Math.sin(at / period + phase));
  };
  const [sideways, along, upwards, taller] = [
    wave(height, 0.03),
    wave(width, 0.05),
    wave(width, 0.02),
    wave(height, 0.06),
  ];
  const image = blank(width, height);
  for (let y = 4; y < height - 4; y++) {
    for (let x = 4; x < width - 4; x++) {
      const [fromX, fromY] = [x + sideways[y]! + along[x]!, y + upwards[x]! + taller[y]!];
      const [at, right, down] = [4 * ((fromY | 0) * width + (fromX | 0)) + 3, fromX % 1, fromY % 1];
      const upper = alpha[at]! + (alpha[at + 4]! - alpha[at]!) * right;
      const lower = alpha[at + 4 * width]! + (alpha[at + 4 * width + 4]! - alpha[at + 4 * width]!) * right;
      image.data[y * width + x] = WHITE - upper - (lower - upper) * down;
    }
  }
  return image;
}
