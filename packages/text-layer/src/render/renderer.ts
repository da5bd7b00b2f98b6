import {
  areaOf,
  type Box,
  greysOf,
  heightOf,
  type OpenOptions,
  type PageImage,
  type PageLayers,
  PdfxError,
  widthOf,
} from '@pdfx/core/internal';
import type { getDocumentProxy } from 'unpdf';
import type { PaintedPage } from '../page/paint-page.ts';
import { buildSpans } from '../page/spans.ts';
import { dataFolders, loadUnpdf } from './load.ts';
import { OverlayFilter } from './overlays.ts';
import { checkLimits } from './preflight.ts';
import { type Filter, TEXT_ALONE, VIEW_DPI, type Views, WITHOUT_TEXT } from './views.ts';

type Document = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Document['getPage']>>;

/** RGBA. */
interface Drawing {
  data: Uint8Array;
  width: number;
  height: number;
  /** Pixels a point. */
  scale: number;
}

type Draw = (dpi: number, region?: Box, filter?: Filter) => Promise<Drawing>;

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
export const MAX_AREA = 36_000_000;
/** In colour, with and without text, and then painted over, a pixel takes three times as much. */
const MAX_LAYERS_AREA = MAX_AREA / 3;

async function operationsFilter(filter: Filter): Promise<Parameters<Page['render']>[0]['operationsFilter']> {
  const { OPS } = await (await loadUnpdf()).getResolvedPDFJS();
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));
  return (index, { fnArray, argsArray }) => filter(names.get(fnArray[index]!) ?? '', argsArray[index] ?? []);
}

/** pdf.js takes a layer's own advice for the screen even where the file does not ask for it. */
async function layersAsRead(
  document: Document,
  { painter }: PaintedPage,
): ReturnType<Document['getOptionalContentConfig']> {
  const config = await document.getOptionalContentConfig();
  for (const [id, isOn] of painter.file.layers.groups()) config.setVisibility(id, isOn, false);
  return config;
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

  render(painted: PaintedPage, pageNum: number, dpi: number): Promise<PageImage> {
    return this.withPage(painted, pageNum, async (draw) => {
      const { data, width, height, scale } = await draw(dpi);
      return { data: greysOf(data), width, height, dpi: Math.min(dpi, scale * POINTS_AN_INCH) };
    });
  }

  layers(painted: PaintedPage, pageNum: number, wanted: number, overlays: readonly Box[]): Promise<PageLayers> {
    const dpi = Math.min(wanted, POINTS_AN_INCH * Math.sqrt(MAX_LAYERS_AREA / areaOf(painted.frame.box)));
    const { canvas } = painted.painter;
    const filter =
      overlays.length > 0 ? new OverlayFilter(overlays, buildSpans(canvas).spans, painted.frame.ctm) : undefined;
    const images = canvas.shapes
      .filter(({ kind }) => kind === 'image')
      .map(({ x0, y0, x1, y1 }) => ({ x0, y0, x1, y1 }));
    const hasText = canvas.runs.some(({ style }) => style.opacity > 0) || painted.page.has('Annots');
    return this.withPage(painted, pageNum, async (draw) => {
      const { data: shown, width, height, scale } = await draw(dpi, undefined, filter?.passes);
      const bare = hasText ? (await draw(dpi, undefined, WITHOUT_TEXT)).data : shown;
      return {
        shown,
        bare,
        width,
        height,
        dpi: Math.min(dpi, scale * POINTS_AN_INCH),
        images,
        omitted: filter?.omitted ?? [],
      };
    });
  }

  view(painted: PaintedPage, pageNum: number, region: Box): Promise<Views> {
    return this.withPage(painted, pageNum, async (draw) => {
      const { data: shown, ...size } = await draw(VIEW_DPI, region);
      const { data: bare } = await draw(VIEW_DPI, region, WITHOUT_TEXT);
      const { data: letters } = await draw(VIEW_DPI, region, TEXT_ALONE);
      return { region, ...size, shown, bare, letters };
    });
  }

  async close(): Promise<void> {
    const document = await this.document?.catch(() => undefined);
    await document?.loadingTask.destroy();
  }

  private async withPage<T>(painted: PaintedPage, pageNum: number, work: (draw: Draw) => Promise<T>): Promise<T> {
    checkLimits(painted, this.options.limits);
    this.document ??= this.open();
    const document = await this.document;
    if (document.numPages !== this.pageCount)
      throw new PdfxError('DAMAGED_PDF', 'The file is too damaged for its pages to be rendered.');
    const page = await document.getPage(pageNum);
    try {
      return await work((dpi, region, filter) => this.draw(document, page, painted, { dpi, region, filter }));
    } finally {
      page.cleanup();
    }
  }

  private async draw(
    document: Document,
    page: Page,
    painted: PaintedPage,
    { dpi, filter, ...wanted }: { dpi: number; region?: Box; filter?: Filter },
  ): Promise<Drawing> {
    const size = page.getViewport({ scale: 1 });
    const region = wanted.region ?? { x0: 0, y0: 0, x1: size.width, y1: size.height };
    const mostByArea = Math.sqrt(Math.min(MAX_AREA, this.options.limits.maxPixels) / areaOf(region));
    const scale = Math.min(dpi / POINTS_AN_INCH, mostByArea, MAX_SIDE / Math.max(widthOf(region), heightOf(region)));
    const [offsetX, offsetY] = [-region.x0 * scale, -region.y0 * scale];
    const width = Math.max(1, Math.floor(widthOf(region) * scale + 1e-6));
    const height = Math.max(1, Math.floor(heightOf(region) * scale + 1e-6));
    const factory = document.canvasFactory as CanvasFactory;
    const surface = factory.create(width, height);
    try {
      await page.render({
        canvas: surface.canvas,
        viewport: page.getViewport({ scale, offsetX, offsetY }),
        optionalContentConfigPromise: layersAsRead(document, painted),
        operationsFilter: filter && (await operationsFilter(filter)),
      }).promise;
      // pdf.js draws a mark for redaction as an outline at most, and OCR would read through it.
      const context = surface.canvas.getContext('2d')!;
      context.setTransform(scale, 0, 0, scale, offsetX, offsetY);
      context.fillStyle = 'black';
      for (const box of filter === TEXT_ALONE ? [] : painted.annotated.blotted)
        context.fillRect(box.x0, box.y0, widthOf(box), heightOf(box));
      return { data: new Uint8Array(surface.canvas.data()), width, height, scale };
    } finally {
      factory.destroy(surface);
    }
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
