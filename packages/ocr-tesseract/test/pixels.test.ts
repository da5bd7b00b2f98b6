import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blank, CELL } from '../src/image/grey.ts';
import { atResolution, divideByPaper, findRuns, level, resize, shrink, spread } from '../src/image/pixels.ts';

// The sizes fall on both sides of a vector's width.
const images = fc
  .record({ width: fc.integer({ min: CELL, max: 50 }), height: fc.integer({ min: CELL, max: 20 }) })
  .chain((size) => {
    const length = size.width * size.height;
    return fc.uint8Array({ minLength: length, maxLength: length }).map((data) => ({ ...size, data }));
  });
const forImages = (check) => fc.assert(fc.property(images, check), { seed: 5, numRuns: 30 });

const drawn = (width, height, shadeAt) => ({
  data: Uint8Array.from({ length: width * height }, (_, at) => shadeAt(at % width, Math.floor(at / width))),
  width,
  height,
});
const within = ({ data, width }, left, top, side) =>
  [...data].filter((_, at) =>
    [(at % width) - left, Math.floor(at / width) - top].every((step) => step >= 0 && step < side),
  );
const cellsOf = ({ width, height }, shade) => blank(Math.ceil(width / CELL), Math.ceil(height / CELL), shade);

it('shrinks to the mean of each cell', () =>
  forImages((image) => {
    const { width, height } = cellsOf(image);
    const meanAt = (x, y) =>
      within(image, Math.min(CELL * x, image.width - CELL), Math.min(CELL * y, image.height - CELL), CELL).reduce(
        (a, b) => a + b,
      ) /
      CELL ** 2;
    expect(shrink(image)).toEqual(drawn(width, height, meanAt));
  }));

it.each([
  ['light', Math.max, 1],
  ['dark', Math.min, 3],
])('spreads the %s shades', (toward, extreme, radius) =>
  forImages((image) => {
    const expected = drawn(image.width, image.height, (x, y) =>
      extreme(...within(image, x - radius, y - radius, 2 * radius + 1)),
    );
    expect(spread(image, radius, toward)).toEqual(expected);
  }),
);

it('finds runs that cover the dark pixels and no others', () =>
  forImages((image) => {
    const runs = findRuns(image, cellsOf(image, 128));
    const inked = blank(image.width, image.height, 0);
    for (let at = 0; at < runs.length; at += 3)
      inked.data.fill(1, runs[at] * image.width + runs[at + 1], runs[at] * image.width + runs[at + 2]);
    expect(inked.data).toEqual(image.data.map((shade) => Number(shade < 128)));
  }));

it('divides by the shade of the paper, and whitens its grain', () => {
  const image = drawn(21, 5, (x) => [200, 195, 100, 0, 230][x % 5]);
  divideByPaper(image, cellsOf(image, 200), 50, 8);
  expect(image).toEqual(drawn(21, 5, (x) => [255, 255, 128, 1, 255][x % 5]));
});

it('resizes to the same size without a change, and keeps an even shade at any size', () =>
  forImages((image) => {
    expect(resize(image, image.width, image.height)).toEqual(image);
    expect(resize(blank(23, 9, 90), image.width, image.height)).toEqual(blank(image.width, image.height, 90));
  }));

it('enlarges a page, but never shrinks one', () => {
  const page = { ...blank(30, 15, 40), dpi: 150 };
  expect(atResolution(page, 200)).toEqual({ ...blank(40, 20, 40), dpi: 200 });
  expect(atResolution(page, 100)).toBe(page);
});

it('levels a line that falls to the right', () => {
  const falling = drawn(200, 60, (x, y) => (Math.abs(y - 30 - 0.1 * (x - 100)) < 2 ? 0 : 255));
  const runs = findRuns(level(falling, Math.atan(0.1)), cellsOf(falling, 128));
  const rows = runs.filter((_, at) => at % 3 === 0);
  expect([Math.min(...rows), Math.max(...rows)]).toEqual([28, 32]);
});
