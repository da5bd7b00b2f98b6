/** The library reads TIFF with native code, which a bundle cannot hold. This reads what scanners and faxes write. */
import { inflateSync } from 'node:zlib';
import { type Limits, type OpenFile, PdfxError } from '@pdfx/core';
import {
  asShown,
  damagedImage,
  onSheet,
  openPictures,
  type Picture,
  requireFewerPixels,
} from '@pdfx/text-layer/internal';
import UTIF, { type IFD } from 'utif2';
import { directoriesOf } from './directories.ts';

const Tag = {
  Width: 256,
  Height: 257,
  Depth: 258,
  Compression: 259,
  Colours: 262,
  StripStarts: 273,
  Orientation: 274,
  Samples: 277,
  StripRows: 278,
  StripBytes: 279,
  XResolution: 282,
  YResolution: 283,
  Planes: 284,
  TileWidth: 322,
};
const UNCOMPRESSED = 1;
const JPEG = [6, 7];
const DEFLATE = [8, 32946];
/** With the three of faxes, LZW and PackBits. The decoder gives a black page for one that it lacks. */
const COMPRESSIONS = [UNCOMPRESSED, ...JPEG, ...DEFLATE, 2, 3, 4, 5, 32773];
const Colours = { WhiteIsZero: 0, BlackIsZero: 1, Rgb: 2, Palette: 3, YCbCr: 6 };
/** Samples a pixel, by bits a sample. The decoder misreads others, or leaves the page blank. */
const PIXELS: Record<number, string[]> = {
  [Colours.WhiteIsZero]: ['1x1', '1x4', '1x8'],
  [Colours.BlackIsZero]: ['1x1', '1x8', '2x8'],
  [Colours.Rgb]: ['1x8', '3x8', '4x8'],
  [Colours.Palette]: ['1x1', '1x4', '1x8', '2x8'],
};
const JPEG_PIXELS: typeof PIXELS = { [Colours.BlackIsZero]: ['1x8'], [Colours.Rgb]: ['3x8'], [Colours.YCbCr]: ['3x8'] };
const BIG_TIFF = 43;

const unsupported = (): PdfxError =>
  new PdfxError(
    'DAMAGED_PDF',
    'The plugin cannot read a BigTIFF, or one with tiles, colour planes, or a rare depth, colour model or compression.',
  );

function tagOf(page: IFD, tag: number): number | undefined {
  const value = (page[`t${tag}`] as (number | [number, number])[] | undefined)?.[0];
  return Array.isArray(value) ? value[0] / value[1] : value;
}

const tagsOf = (page: IFD, ...tags: number[]): (number | undefined)[] => tags.map((tag) => tagOf(page, tag));

function decoding<T>(work: () => T): T {
  try {
    return work();
  } catch {
    throw damagedImage();
  }
}

function isDecodable(page: IFD): boolean {
  const [samples = 1, depth = 1, compression = UNCOMPRESSED] = tagsOf(page, Tag.Samples, Tag.Depth, Tag.Compression);
  const colours = tagOf(page, Tag.Colours) ?? (depth === 1 ? Colours.WhiteIsZero : Colours.Rgb);
  if (tagOf(page, Tag.TileWidth) || tagOf(page, Tag.Planes) === 2) return false;
  const pixels = (JPEG.includes(compression) ? JPEG_PIXELS : PIXELS)[colours] ?? [];
  return COMPRESSIONS.includes(compression) && pixels.includes(`${samples}x${depth}`);
}

/** The page as a file of one plain strip. The decoder would inflate a strip to any size. */
function inflated(file: ArrayBuffer, page: IFD, columns: number, rows: number): [ArrayBuffer, IFD] {
  const [samples = 1, depth = 1, stripRows] = tagsOf(page, Tag.Samples, Tag.Depth, Tag.StripRows);
  const [starts, lengths] = [page[`t${Tag.StripStarts}`], page[`t${Tag.StripBytes}`]] as [number[], number[]];
  const rowBytes = Math.ceil((columns * samples * depth) / 8);
  const maxOutputLength = rowBytes * Math.min(stripRows || rows, rows);
  const pixels = new Uint8Array(rowBytes * rows);
  for (let index = 0, at = 0; at < pixels.length; index++, at += maxOutputLength) {
    const strip = inflateSync(new Uint8Array(file, starts[index], lengths[index] ?? 0), { maxOutputLength });
    const wanted = Math.min(maxOutputLength, pixels.length - at);
    if (strip.length < wanted) throw damagedImage();
    pixels.set(strip.subarray(0, wanted), at);
  }
  const plain = {
    [`t${Tag.Compression}`]: [UNCOMPRESSED],
    [`t${Tag.StripStarts}`]: [0],
    [`t${Tag.StripRows}`]: [rows],
  };
  return [pixels.buffer, { ...page, ...plain }];
}

/** A copy of the page, since the decoder leaves the pixels on what it is given. */
function forDecoder(file: ArrayBuffer, page: IFD, columns: number, rows: number): [ArrayBuffer, IFD] {
  const compression = tagOf(page, Tag.Compression) ?? UNCOMPRESSED;
  if (DEFLATE.includes(compression)) return inflated(file, page, columns, rows);
  // It makes RGB of any JPEG, a grey one too.
  const rgb = { [`t${Tag.Colours}`]: [Colours.Rgb], [`t${Tag.Samples}`]: [3] };
  return [file, { ...page, ...(JPEG.includes(compression) && rgb) }];
}

/** The stored pixels, turned as `orientation` says and stretched to the size. */
function resample(
  stored: Uint32Array,
  { width, height }: IFD,
  orientation: number,
  columns: number,
  rows: number,
): Uint8Array {
  const [mirrorsAcross, mirrorsDown] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const shown = new Uint32Array(columns * rows);
  for (let at = 0; at < shown.length; at++) {
    const [x, y] = asShown(((at % columns) + 0.5) / columns, (Math.floor(at / columns) + 0.5) / rows, orientation);
    shown[at] =
      stored[Math.floor((mirrorsDown ? 1 - y : y) * height) * width + Math.floor((mirrorsAcross ? 1 - x : x) * width)]!;
  }
  return new Uint8Array(shown.buffer);
}

function pictureOf(file: ArrayBuffer, page: IFD, limits: Limits): Picture {
  const [columns, rows, orientation = 1] = tagsOf(page, Tag.Width, Tag.Height, Tag.Orientation);
  if (!columns || !rows) throw damagedImage();
  requireFewerPixels(columns * rows, limits);
  if (!isDecodable(page)) throw unsupported();
  const pixelHeight = tagOf(page, Tag.XResolution)! / tagOf(page, Tag.YResolution)!;
  return {
    ...onSheet(
      asShown(columns, rows * (Number.isFinite(pixelHeight) && pixelHeight > 0 ? pixelHeight : 1), orientation),
    ),
    draw: async (...size) =>
      decoding(() => {
        const [strips, decoded] = forDecoder(file, page, columns, rows);
        UTIF.decodeImage(strips, decoded);
        return resample(new Uint32Array(UTIF.toRGBA8(decoded).buffer), decoded, orientation, ...size);
      }),
  };
}

/** The decoder follows a loop for ever, believes any count of values, and drops the pages after a damaged one. */
function pagesOf(file: ArrayBuffer): IFD[] {
  let pageCount = 0;
  for (const entries of directoriesOf(new Uint8Array(file))) {
    if (entries.some(({ count }) => count > file.byteLength)) throw damagedImage();
    pageCount++;
  }
  const pages = pageCount > 0 ? UTIF.decode(file) : [];
  if (pages.length !== pageCount) throw damagedImage();
  return pages;
}

export function openTiff(bytes: Uint8Array, limits: Limits): OpenFile {
  if (bytes.subarray(2, 4).includes(BIG_TIFF)) throw unsupported();
  const file = new Uint8Array(bytes).buffer;
  const pages = decoding(() => pagesOf(file));
  // A file whose first page cannot be read is refused, as a damaged PDF is.
  pictureOf(file, pages[0] ?? ({} as IFD), limits);
  return openPictures(pages.length, (pageNum) => pictureOf(file, pages[pageNum - 1]!, limits), limits);
}
