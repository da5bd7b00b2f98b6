/** The library reads TIFF with native code, which a bundle cannot hold. This reads what scanners and faxes write. */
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

const Tag = {
  Width: 256,
  Height: 257,
  Depth: 258,
  Compression: 259,
  Orientation: 274,
  XResolution: 282,
  YResolution: 283,
  Planes: 284,
  TileWidth: 322,
};
/** None, the three of faxes, LZW, JPEG, Deflate and PackBits. The decoder gives a black page for one that it lacks. */
const COMPRESSIONS = [1, 2, 3, 4, 5, 6, 7, 8, 32946, 32773];
/** Bits a sample. The decoder misreads others. */
const DEPTHS = [1, 4, 8];
const BIG_TIFF = 43;

const unsupported = (): PdfxError =>
  new PdfxError(
    'DAMAGED_PDF',
    'The plugin cannot read a BigTIFF, or one with tiles, colour planes, or a rare depth or compression.',
  );

function tagOf(page: IFD, tag: number): number | undefined {
  const value = (page[`t${tag}`] as (number | [number, number])[] | undefined)?.[0];
  return Array.isArray(value) ? value[0] / value[1] : value;
}

function decoding<T>(work: () => T): T {
  try {
    return work();
  } catch {
    throw damagedImage();
  }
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
  const [columns, rows, orientation = 1] = [Tag.Width, Tag.Height, Tag.Orientation].map((tag) => tagOf(page, tag));
  if (!columns || !rows) throw damagedImage();
  requireFewerPixels(columns * rows, limits);
  const isPlain =
    !tagOf(page, Tag.TileWidth) && tagOf(page, Tag.Planes) !== 2 && DEPTHS.includes(tagOf(page, Tag.Depth) ?? 1);
  if (!isPlain || !COMPRESSIONS.includes(tagOf(page, Tag.Compression) ?? 1)) throw unsupported();
  const pixelHeight = tagOf(page, Tag.XResolution)! / tagOf(page, Tag.YResolution)!;
  return {
    ...onSheet(
      asShown(columns, rows * (Number.isFinite(pixelHeight) && pixelHeight > 0 ? pixelHeight : 1), orientation),
    ),
    draw: async (...size) =>
      decoding(() => {
        // The decoder leaves the pixels on what it is given.
        const decoded = { ...page };
        UTIF.decodeImage(file, decoded);
        return resample(new Uint32Array(UTIF.toRGBA8(decoded).buffer), decoded, orientation, ...size);
      }),
  };
}

export function openTiff(bytes: Uint8Array, limits: Limits): OpenFile {
  if (bytes.subarray(2, 4).includes(BIG_TIFF)) throw unsupported();
  const file = new Uint8Array(bytes).buffer;
  const pages = decoding(() => UTIF.decode(file));
  // A file whose first page cannot be read is refused, as a damaged PDF is.
  pictureOf(file, pages[0] ?? ({} as IFD), limits);
  return openPictures(pages.length, (pageNum) => pictureOf(file, pages[pageNum - 1]!, limits), limits);
}
