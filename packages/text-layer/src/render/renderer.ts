import { heightOf, type OpenOptions, type PageImage, PdfxError, widthOf } from '@pdfx/core/internal';
import type { getDocumentProxy } from 'unpdf';
import type { PaintedPage } from '../page/paint-page.ts';
import { dataFolders, loadUnpdf } from './load.ts';
import { checkLimits } from './preflight.ts';

type Document = Awaited<ReturnType<typeof getDocumentProxy>>;

interface Surface {
  canvas: HTMLCanvasElement & { data(): Uint8Array };
}

interface CanvasFactory {
  create(width: number, height: number): Surface;
  destroy(surface: Surface): void;
}

const POINTS_AN_INCH = 72;
/** The longest side that the canvas library draws, in pixels. */
const MAX_SIDE = 32_000;
/** A pixel takes nine bytes on its way to grey. This many are an A2 sheet at 300 dpi. */
const MAX_AREA = 36_000_000;

export function toGrey(rgba: Uint8Array): Uint8Array {
  const grey = new Uint8Array(rgba.length >> 2);
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += 4)
    grey[pixel] = (rgba[at]! * 77 + rgba[at + 1]! * 150 + rgba[at + 2]! * 29) >> 8;
  return grey;
}

/** Draws the pages of one file. Nothing is loaded until the first is asked for. */
export class Renderer {
  private readonly bytes: Uint8Array;
  private readonly options: OpenOptions;
  private readonly pageCount: number;
  private document: Promise<Document> | undefined;

  constructor(bytes: Uint8Array, options: OpenOptions, pageCount: number) {
    this.pageCount = pageCount;
    this.bytes = bytes;
    this.options = options;
  }

  async render(painted: PaintedPage, pageNum: number, dpi: number): Promise<PageImage> {
    checkLimits(painted, this.options.limits);
    this.document ??= this.open();
    const document = await this.document;
    if (document.numPages !== this.pageCount)
      throw new PdfxError('DAMAGED_PDF', 'The file is too damaged for its pages to be rendered.');
    const page = await document.getPage(pageNum);
    const size = page.getViewport({ scale: 1 });
    const mostByArea = Math.sqrt(Math.min(MAX_AREA, this.options.limits.maxPixels) / (size.width * size.height));
    const scale = Math.min(dpi / POINTS_AN_INCH, mostByArea, MAX_SIDE / Math.max(size.width, size.height));
    const viewport = page.getViewport({ scale });
    const width = Math.max(1, Math.floor(viewport.width + 1e-6));
    const height = Math.max(1, Math.floor(viewport.height + 1e-6));
    const factory = document.canvasFactory as CanvasFactory;
    const surface = factory.create(width, height);
    try {
      await page.render({ canvas: surface.canvas, viewport }).promise;
      // pdf.js draws a mark for redaction as an outline at most, and OCR would read through it.
      const context = surface.canvas.getContext('2d')!;
      context.setTransform(scale, 0, 0, scale, 0, 0);
      context.fillStyle = 'black';
      for (const box of painted.annotated.blotted) context.fillRect(box.x0, box.y0, widthOf(box), heightOf(box));
      return { data: toGrey(surface.canvas.data()), width, height, dpi: Math.min(dpi, scale * POINTS_AN_INCH) };
    } finally {
      factory.destroy(surface);
      page.cleanup();
    }
  }

  async close(): Promise<void> {
    const document = await this.document?.catch(() => undefined);
    await document?.loadingTask.destroy();
  }

  private async open(): Promise<Document> {
    const { password, limits } = this.options;
    const unpdf = await loadUnpdf();
    // pdf.js takes the bytes that it is given, so it gets a copy.
    const open = (password?: string): Promise<Document> =>
      unpdf.getDocumentProxy(new Uint8Array(this.bytes), {
        ...dataFolders(),
        password,
        verbosity: 0,
        maxImageSize: limits.maxPixels,
      });
    // A password that is given for a batch is wrong for the files in it that need none.
    return password ? open(password).catch(() => open()) : open();
  }
}
