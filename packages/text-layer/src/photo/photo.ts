import type * as Canvas from '@napi-rs/canvas';
import {
  emptyGeometry,
  type FileInfo,
  type OpenFile,
  type OpenOptions,
  type PageImage,
  PdfxError,
} from '@pdfx/core/internal';
import { imageMeta } from 'image-meta';
import { pastLimit } from '../allowance.ts';
import { load } from '../render/load.ts';
import { toGrey } from '../render/renderer.ts';

/** In points. A photo does not say how large its page is, so its long side is taken to be that of A4. */
const LONG_SIDE = 842;
/** From this EXIF orientation on, the picture is stored on its side. */
const FIRST_SIDEWAYS_ORIENTATION = 5;

const damaged = (): PdfxError => new PdfxError('DAMAGED_PDF', 'The image is damaged.');

export function isPhoto([first, second, third]: Uint8Array): boolean {
  return (first === 0x89 && second === 0x50 && third === 0x4e) || (first === 0xff && second === 0xd8 && third === 0xff);
}

/** In pixels, as the picture is shown. Only its header is read. */
function sizeOf(bytes: Uint8Array): [number, number] {
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    if (width && height) return orientation < FIRST_SIDEWAYS_ORIENTATION ? [width, height] : [height, width];
  } catch {}
  throw damaged();
}

/** The decoder applies the EXIF orientation. What is transparent comes out as white paper. */
async function draw(bytes: Uint8Array, width: number, height: number): Promise<Uint8Array> {
  const { createCanvas, loadImage } = (await load('@napi-rs/canvas')) as typeof Canvas;
  const image = await loadImage(bytes).catch(() => Promise.reject(damaged()));
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return toGrey(canvas.data());
}

const info = (): FileInfo => ({
  metadata: {
    title: null,
    author: null,
    subject: null,
    keywords: null,
    created: null,
    modified: null,
    pages: 1,
    encrypted: false,
  },
  bookmarks: [],
  formFields: [],
  pageLabels: [],
  warnings: [],
});

/** A PNG or JPEG as a file of one scanned page. */
export function openPhoto(bytes: Uint8Array, { limits }: OpenOptions): OpenFile {
  const [columns, rows] = sizeOf(bytes);
  if (columns * rows > limits.maxPixels) throw pastLimit('The image has more pixels', 'maxPixels', limits);
  const ownDpi = (72 * Math.max(columns, rows)) / LONG_SIDE;
  const [width, height] = [(72 * columns) / ownDpi, (72 * rows) / ownDpi];
  return {
    pageCount: 1,
    info: async () => info(),
    readPage: async (pageNum) => ({
      ...emptyGeometry(pageNum, width, height),
      images: [{ x0: 0, y0: 0, x1: width, y1: height, dpi: ownDpi, order: 0 }],
    }),
    async renderPage(_, wanted): Promise<PageImage> {
      const dpi = Math.min(wanted, 72 * Math.sqrt(limits.maxPixels / (width * height)));
      const pixels = (points: number): number => Math.max(1, Math.round((points * dpi) / 72));
      const size = { width: pixels(width), height: pixels(height) };
      return { ...size, dpi, data: await draw(bytes, size.width, size.height) };
    },
    close: async () => {},
  };
}
