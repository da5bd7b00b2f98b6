import {
  emptyGeometry,
  type FileInfo,
  greysOf,
  type Limits,
  type OpenFile,
  type PageLayers,
  PdfxError,
} from '@pdfx/core/internal';
import { pastLimit } from '../allowance.ts';

/** A page that is one image. */
export interface Picture {
  /** In points, as it is shown. */
  width: number;
  height: number;
  dpi: number;
  /** Its pixels at that size, as RGBA. What is transparent comes out as white paper. */
  draw(columns: number, rows: number): Promise<Uint8Array>;
}

/** In points: that of A4. */
const LONG_SIDE = 842;
/** From this EXIF orientation on, the picture is stored on its side. */
const FIRST_SIDEWAYS_ORIENTATION = 5;

export const damagedImage = (): PdfxError => new PdfxError('DAMAGED_PDF', 'The image is damaged.');

export const asShown = (across: number, down: number, orientation = 1): [number, number] =>
  orientation < FIRST_SIDEWAYS_ORIENTATION ? [across, down] : [down, across];

export function requireFewerPixels(pixels: number, limits: Limits): void {
  if (pixels > limits.maxPixels) throw pastLimit('The image has more pixels', 'maxPixels', limits);
}

/** An image seldom says truly how large its page is, so its long side is taken to be that of a sheet. */
export function onSheet([columns, rows]: [number, number]): Omit<Picture, 'draw'> {
  const dpi = (72 * Math.max(columns, rows)) / LONG_SIDE;
  return { width: (72 * columns) / dpi, height: (72 * rows) / dpi, dpi };
}

const infoOf = (pages: number): FileInfo => ({
  metadata: {
    title: null,
    author: null,
    subject: null,
    keywords: null,
    created: null,
    modified: null,
    pages,
    encrypted: false,
  },
  bookmarks: [],
  formFields: [],
  pageLabels: [],
  warnings: [],
});

/** Images as a file of scanned pages. */
export function openPictures(
  pageCount: number,
  pictureOf: (pageNum: number) => Picture | Promise<Picture>,
  { maxPixels }: Limits,
): OpenFile {
  async function renderLayers(pageNum: number, wanted: number): Promise<PageLayers> {
    const { width, height, draw } = await pictureOf(pageNum);
    const dpi = Math.min(wanted, 72 * Math.sqrt(maxPixels / (width * height)));
    const pixels = (points: number): number => Math.max(1, Math.round((points * dpi) / 72));
    const size = { width: pixels(width), height: pixels(height) };
    const shown = await draw(size.width, size.height);
    return { ...size, dpi, shown, bare: shown, images: [], omitted: [] };
  }
  return {
    pageCount,
    info: async () => infoOf(pageCount),
    async readPage(pageNum) {
      const { width, height, dpi } = await pictureOf(pageNum);
      return {
        ...emptyGeometry(pageNum, width, height),
        images: [{ x0: 0, y0: 0, x1: width, y1: height, dpi, order: 0 }],
      };
    },
    async renderPage(pageNum, wanted) {
      const { shown, width, height, dpi } = await renderLayers(pageNum, wanted);
      return { width, height, dpi, data: greysOf(shown) };
    },
    renderLayers,
    close: async () => {},
  };
}
