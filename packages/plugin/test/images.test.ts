import { execFileSync } from 'node:child_process';
import { deflateSync } from 'node:zlib';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { findProgram } from '@pdfx/fixtures/programs';
import UTIF from 'utif2';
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

/** A fax of two pages, after `change` is given it and the places of its two directories. */
function changedFax(change) {
  const fax = sheet('-type bilevel -duplicate 1 -define tiff:endian=lsb -compress group4');
  const linkOf = (start) => start + 2 + 12 * fax.readUInt16LE(start);
  const first = fax.readUInt32LE(4);
  const second = fax.readUInt32LE(linkOf(first));
  change(fax, { first, second, lastLink: linkOf(second) });
  return fax;
}

/** A grey TIFF of 100 by 100 pixels, whose one strip inflates to `length` bytes. */
function deflatedTiff(length, tags) {
  const strip = deflateSync(Buffer.alloc(length, 255));
  const page = { t256: [100], t257: [100], t258: [8], t259: [8], t262: [1], t273: [200], t279: [strip.length] };
  return Buffer.concat([Buffer.concat([new Uint8Array(UTIF.encode([{ ...page, ...tags }]))], 200), strip]);
}

const SECRET = 'Quay Street';

function withExif(jpeg, orientation) {
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0'),
    new Uint8Array(UTIF.encode([{ t274: [orientation], t305: [SECRET] }])),
  ]);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.of(0xff, 0xe1, 0, exif.length + 2), exif, jpeg.subarray(2)]);
}

const imageIn = ({ imageUrl, image_url = imageUrl }) => Buffer.from(image_url.split(',')[1], 'base64');

function describeImage(input) {
  const shape = execFileSync(magick, ['-', '-auto-orient', '-format', '%[fx:round(h/w)]', 'info:'], { input });
  const quarters = execFileSync(magick, '- -auto-orient -scale 2x2! -threshold 50% -depth 8 gray:-'.split(' '), {
    input,
  });
  return `${shape}: ${[...quarters]}`;
}

async function read(bytes) {
  const { url, calls, close } = await serveMistral(() => mistralPages(TEXT));
  onTestFinished(close);
  const plugin = new PdfExtractorPlugin({ allowPrivateUrls: ['127.0.0.1'], mistralBaseUrl: url, mistralApiKey: 'key' });
  const result = await plugin.extract(await urlOf(bytes));
  const images = calls.map(({ body }) => imageIn(body.document));
  return { ...result, images, sent: images.map(describeImage) };
}

describe.skipIf(!magick)('an image', () => {
  test.each([
    ['a fax of two pages', '-type bilevel -duplicate 1 -compress group4', 'tiff', 2],
    ['a fax with tall pixels', '-scale 100%x50% -type bilevel -density 204x102 -compress fax', 'tiff', 1],
    ['a TIFF on its side', '-rotate 90 -orient left-bottom -depth 8 -type truecolor -compress jpeg', 'tiff', 1],
    ['a TIFF upside down', '-rotate 180 -orient bottom-right -depth 8 -compress lzw', 'tiff', 1],
    ['Deflate in strips', '-depth 8 -type truecolor -define tiff:rows-per-strip=64 -compress zip', 'tiff', 1],
    ['Deflate of one bit', '-type bilevel -depth 1 -compress zip', 'tiff', 1],
    ['a palette', '-type palette -compress lzw', 'tiff', 1],
    ['grey JPEG in a TIFF', '-depth 8 -type grayscale -compress jpeg', 'tiff', 1],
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
    ['is damaged', () => changedFax((fax, { first, lastLink }) => fax.writeUInt32LE(first, lastLink))],
    ['is damaged', () => changedFax((fax, { lastLink }) => fax.writeUInt32LE(fax.length + 100, lastLink))],
    ['is damaged', () => changedFax((fax, { second }) => fax.writeUInt16LE(99, second + 4))],
    ['is damaged', () => changedFax((fax, { second }) => fax.writeUInt32LE(2 ** 31, second + 6))],
    ['depth', () => deflatedTiff(10_000, { t277: [60_000] })],
    ['colour model', () => deflatedTiff(10_000, { t262: [8] })],
  ])('is refused with the cause: %s', async (cause, bytes) => {
    await expect(read(bytes())).rejects.toThrow(cause);
  });

  test('is not inflated past its size', async () => {
    expect((await read(deflatedTiff(10_000))).sent).toHaveLength(1);
    const { sent, metadata } = await read(deflatedTiff(10_001));
    expect(sent).toEqual([]);
    expect(JSON.stringify(metadata)).toContain('The image is damaged.');
  });

  test.each([
    ['a JPEG on its side', () => withExif(sheet('-rotate 90', 'jpeg'), 8)],
    ['a progressive JPEG', () => withExif(sheet('-interlace plane -set comment Quay', 'jpeg'), 1)],
    ['a PNG', () => sheet('-set comment Quay', 'png')],
    ['a PNG with EXIF', () => execFileSync(magick, ['-', 'png:-'], { input: withExif(sheet('-strip', 'jpeg'), 1) })],
  ])('goes to OCR with its orientation and no other metadata: %s', async (_, photo) => {
    expect(photo().includes('Quay')).toBe(true);
    const { images, sent } = await read(Buffer.concat([photo(), Buffer.from(SECRET)]));
    expect(sent).toEqual(['2: 0,255,255,255']);
    expect(images[0].includes('Quay')).toBe(false);
  });
});
