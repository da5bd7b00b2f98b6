import { expect, test } from 'vitest';
import { drawBody, drawPages, read } from './read.ts';

async function labelsOf(footers, options) {
  const draw = (pdf) =>
    drawPages(pdf, footers.length, (page) => {
      drawBody(pdf, page);
      pdf
        .fontSize(9)
        .text(footers[page - 1], 72, 750, { width: 468, align: 'center' })
        .fontSize(11);
    });
  return (await read(draw, undefined, options)).pages.map(({ label }) => label);
}

test.each([
  [
    ['Page 21 of 36', 'Page 22 of 36'],
    ['21', '22'],
  ],
  [
    ['', '- ii -', '1', 'A-1'],
    [null, 'ii', '1', 'A-1'],
  ],
  [['Mill Farm lease | Page 7'], ['7']],
  [
    ['Mill Farm lease 14', 'Mill Farm lease 15', 'Mill Farm lease 16'],
    ['14', '15', '16'],
  ],
])('the footers %j label their pages', async (footers, labels) => {
  expect(await labelsOf(footers)).toEqual(labels);
});

test.each([[['Form 12', 'Form 12', 'Form 12']], [['2031']]])('the footers %j do not', async (footers) => {
  expect(await labelsOf(footers)).toEqual(footers.map(() => null));
});

test("a user's language names pages too", async () => {
  const languages = [{ code: 'sw', furniture: { pageWords: ['ukurasa'] } }];
  expect(await labelsOf(['Ukurasa 4 wa 9'], { languages })).toEqual(['4']);
  expect(await labelsOf(['Ukurasa 4 wa 9'])).toEqual([null]);
});
