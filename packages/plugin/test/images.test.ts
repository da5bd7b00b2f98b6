import { execFileSync } from 'node:child_process';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { findProgram } from '@pdfx/fixtures/programs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PdfExtractorPlugin } from '../dist/index.mjs';
import { TEXT, urlOf } from './files.ts';

const magick = findProgram(['convert'], "the plugin's image tests");

/** A white sheet, twice as high as it is wide, whose top left quarter is black. */
const sheet = (options, kind = 'tiff') =>
  execFileSync(magick, [
    '-size',
    '200x400',
    'xc:white',
    '-draw',
    'rectangle 0,0 99,199',
    ...options.split(' '),
    `${kind}:-`,
  ]);

function describeImage({ imageUrl, image_url = imageUrl }) {
  const input = Buffer.from(image_url.split(',')[1], 'base64');
  const shape = execFileSync(magick, ['-', '-format', '%[fx:round(h/w)]', 'info:'], { input });
  const quarters = execFileSync(magick, ['-', '-scale', '2x2!', '-threshold', '50%', '-depth', '8', 'gray:-'], {
    input,
  });
  return `${shape}: ${[...quarters]}`;
}

async function read(bytes) {
  const { url, calls, close } = await serveMistral(() => mistralPages(TEXT));
  onTestFinished(close);
  const plugin = new PdfExtractorPlugin({ allowPrivateUrls: ['127.0.0.1'], mistralBaseUrl: url, mistralApiKey: 'key' });
  return { ...(await plugin.extract(await urlOf(bytes))), sent: calls.map(({ body }) => describeImage(body.document)) };
}

describe.skipIf(!magick)('an image', () => {
  test.each([
    ['a fax of two pages', '-type bilevel -duplicate 1 -compress group4', 'tiff', 2],
    ['a fax with tall pixels', '-scale 100%x50% -type bilevel -density 204x102 -compress fax', 'tiff', 1],
    ['a TIFF on its side', '-rotate 90 -orient left-bottom -depth 8 -type truecolor -compress jpeg', 'tiff', 1],
    ['a TIFF upside down', '-rotate 180 -orient bottom-right -depth 8 -compress lzw', 'tiff', 1],
    ['a photo', '-quality 80', 'jpeg', 1],
  ])('goes to OCR upright, and comes back redacted: %s', async (_, options, kind, pages) => {
    const { rawContent, sent } = await read(sheet(options, kind));
    expect(sent).toEqual(Array(pages).fill('2: 0,255,255,255'));
    expect(rawContent.match(/\[EMAIL_1\]/g)).toHaveLength(pages);
  });

  test.each([
    ['is damaged', () => sheet('-compress lzw').subarray(0, 40)],
    ['tiles', () => sheet('-depth 8 -define tiff:tile-geometry=64x64')],
    ['depth', () => sheet('-depth 16')],
    ['BigTIFF', () => sheet('-compress lzw', 'tiff64')],
  ])('is refused with the cause: %s', async (cause, bytes) => {
    await expect(read(bytes())).rejects.toThrow(cause);
  });
});
