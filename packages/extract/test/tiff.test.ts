import { execFileSync } from 'node:child_process';
import { extract } from '@pdfx/extract';
import { findProgram } from '@pdfx/fixtures/programs';
import { scanSheet } from '@pdfx/fixtures/scan';
import { describe, expect, test } from 'vitest';

const magick = findProgram(['convert'], 'the TIFF tests');
const TEXTS = ['The tenant shall keep the garden in good order.', 'The landlord shall insure the whole building.'];

/** One sheet for each text, written by ImageMagick. */
function tiff(texts, options, kind = 'tiff') {
  const sheets = texts.map((text) => scanSheet((pen) => pen.write([text], 40, 80, '14px Serif')).toBuffer('image/png'));
  const input = Buffer.concat(
    sheets.map((sheet) => execFileSync(magick, ['png:-', 'pgm:-'], { input: sheet, maxBuffer: 1e8 })),
  );
  return execFileSync(magick, ['pgm:-', '-units', 'PixelsPerInch', ...options.split(' '), `${kind}:-`], {
    input,
    maxBuffer: 1e8,
  });
}

const FAX = '-threshold 60% -type bilevel';

describe.skipIf(!magick)('a TIFF', () => {
  test('has a page for each of its images', async () => {
    const { pages } = await extract(tiff(TEXTS, `${FAX} -compress group4`), { lang: 'eng' });
    expect(pages.map(({ text }) => text)).toEqual(TEXTS);
  });

  test.each([
    ['a fax with tall pixels', `-resize 100%x50% ${FAX} -density 204x102 -compress fax`, 'tiff'],
    ['JPEG on its side', '-rotate 90 -orient left-bottom -type truecolor -compress jpeg', 'tiff'],
    ['a tiled BigTIFF', '-define tiff:tile-geometry=256x256 -compress lzw', 'tiff64'],
  ])('keeps the shape of its page: %s', async (_, options, kind) => {
    const [page] = (await extract(tiff([TEXTS[0]], options, kind), { lang: 'eng' })).pages;
    expect([page.text, page.width / page.height]).toEqual([TEXTS[0], expect.closeTo(420 / 300, 1)]);
  });

  test('is refused when it is damaged', async () => {
    const cut = tiff([TEXTS[0]], `${FAX} -compress group4`).subarray(0, 200);
    await expect(extract(cut)).rejects.toMatchObject({ code: 'DAMAGED_PDF' });
  });
});
