import {
  type Box,
  type EmbeddedFile,
  type FileInfo,
  type OpenFile,
  type OpenOptions,
  type PageGeometry,
  type PageImage,
  type PageLayers,
  PdfxError,
  toPdfxError,
} from '@pdfx/core';
import { allowance } from './allowance.ts';
import { embeddedFiles, isPortfolio } from './file/attachments.ts';
import { readInfo } from './file/info.ts';
import { openFile, type PdfFile, repairFile } from './file/pdf-file.ts';
import { refuseXfaOnly } from './file/xfa.ts';
import type { NamedCMaps } from './fonts/cmap.ts';
import { type Eyes, settleDoubts } from './look/settle.ts';
import { type PaintedPage, paintPage } from './page/paint-page.ts';
import { draftPage, finishPage } from './page/read-page.ts';
import type { Codecs } from './pdfjs/codecs.ts';
import { releaseCaches } from './pdfjs/xref.ts';
import { ownPixels } from './render/own-pixels.ts';
import { MAX_AREA, Renderer } from './render/renderer.ts';
import { findPrint } from './scan/find-print.ts';
import { checkTranscript } from './scan/transcript.ts';
import { Sight } from './visible/sight.ts';

/** Whatever goes wrong becomes a `PdfxError` that does not quote the document. */
export async function guarded<T>(failure: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw toPdfxError(cause, 'DAMAGED_PDF', failure);
  }
}

/** What all the files of one reader share. */
export interface Tools {
  cMaps: NamedCMaps;
  codecs: Codecs;
  render: boolean;
}

export class OpenPdf implements OpenFile {
  readonly pageCount: number;
  readonly isPortfolio: boolean;
  private readonly options: OpenOptions;
  private readonly codecs: Codecs;
  private readonly renderer: Renderer | undefined;
  private readonly parse: () => PdfFile;
  private readonly repair: () => PdfFile;
  private readonly decoded: Eyes['decoded'] = new Map();
  private parsed: PdfFile | undefined;
  private repaired: PdfFile | undefined;

  constructor(bytes: Uint8Array, options: OpenOptions, { cMaps, codecs, render }: Tools) {
    this.codecs = codecs;
    this.parse = () => openFile(bytes, options, cMaps);
    refuseXfaOnly(this.file);
    this.pageCount = this.file.pages.length;
    this.isPortfolio = isPortfolio(this.file);
    this.options = options;
    this.renderer = render ? new Renderer(bytes, options, this.pageCount) : undefined;
    this.repair = () => repairFile(bytes, options, cMaps);
  }

  info(): Promise<FileInfo> {
    return guarded('The PDF is damaged', () => readInfo(this.file, this.options.limits));
  }

  embeddedFiles(): Promise<EmbeddedFile[]> {
    return guarded('The PDF is damaged', () => embeddedFiles(this.file, this.options.limits));
  }

  readPage(pageNum: number): Promise<PageGeometry> {
    return guarded('The page could not be read', async () => {
      const painted = this.paint(pageNum);
      const { canvas } = painted.painter;
      const sight = new Sight(canvas, painted.frame.box);
      sight.judgeRuns();
      const checked = sight.doubts.length === 0 || (await settleDoubts(canvas, sight, this.eyesOn(pageNum)));
      const draft = draftPage(painted, sight, pageNum);
      draft.concealed.unchecked = !checked;
      if (draft.transcript.length > 0) await checkTranscript(draft, this.codecs, this.options.limits);
      return finishPage(draft);
    });
  }

  renderPage(pageNum: number, dpi: number): Promise<PageImage> {
    return this.rendering(async (renderer) => {
      const most = Math.min(MAX_AREA, this.options.limits.maxPixels);
      // The renderer makes what it can of a damaged image, and names a limit that is passed.
      const own = await ownPixels(this.paint(pageNum), dpi, this.codecs, most).catch(() => undefined);
      return own ?? renderer.render(this.paint(pageNum), pageNum, dpi);
    });
  }

  renderLayers(pageNum: number, dpi: number, overlays: readonly Box[]): Promise<PageLayers> {
    return this.rendering((renderer) => renderer.layers(this.paint(pageNum), pageNum, dpi, overlays));
  }

  async findPrint<Picture extends Box & { inline: boolean }>(pageNum: number, pictures: Picture[]): Promise<Picture[]> {
    if (!this.renderer) return pictures;
    return findPrint(pictures, this.paint(pageNum).painter.canvas.shapes, this.codecs, this.options.limits);
  }

  forget(): void {
    this.parsed = this.repaired = undefined;
    this.decoded.clear();
    releaseCaches();
  }

  async close(): Promise<void> {
    this.forget();
    await this.renderer?.close();
  }

  private get file(): PdfFile {
    this.parsed ??= this.parse();
    return this.parsed;
  }

  private rendering<T>(work: (renderer: Renderer) => Promise<T>): Promise<T> {
    return guarded('The page could not be rendered', () => {
      if (!this.renderer) throw new PdfxError('OCR_FAILED', 'This reader does not render pages.');
      return work(this.renderer);
    });
  }

  private eyesOn(pageNum: number): Eyes {
    const { codecs, decoded, renderer } = this;
    // The checks before a rendering paint on the page's canvas, so it gets one of its own.
    const view: Eyes['view'] = renderer && (async (region) => renderer.view(this.paint(pageNum), pageNum, region));
    return { codecs, decoded, limits: this.options.limits, view };
  }

  /** When the cross-reference leads to a page but not to all of its parts, they are searched for. */
  private paint(pageNum: number): PaintedPage {
    allowance.renew(this.options.limits);
    const painted = paintPage(this.file, pageNum);
    if (this.file.repaired || [...painted.painter.losses].every((loss) => loss === 'asset')) return painted;
    this.repaired ??= this.repair();
    if (this.repaired.pages.length !== this.pageCount) return painted;
    allowance.renew(this.options.limits);
    const repainted = paintPage(this.repaired, pageNum);
    return repainted.painter.losses.size < painted.painter.losses.size ? repainted : painted;
  }
}
