import { buffer } from 'node:stream/consumers';
import type { Warning } from '@pdfx/core';
import { heightOf, sum, widthOf } from '@pdfx/core/internal';
import type { SheetPlan } from '@pdfx/formats/review';
import { addBlankFont, addObject } from './blank-font.ts';
import type { Bookmark } from './bookmarks.ts';
import type { CopyDraft, PageDraft } from './draft.ts';
import type { DrawnPage } from './draw.ts';
import { BLANK_FONT, writeText } from './text-layer.ts';

export interface Copy {
  bytes: Uint8Array;
  warnings: Warning[];
}

/** For a page whose size could not be read. */
const LETTER = [612, 792];
const UNDRAWN = 'This page could not be drawn.';

function addPicture(pdf: PDFKit.PDFDocument, { width, height, dpi, print, photos }: DrawnPage): void {
  const paint = (name: string, entries: object, data: Uint8Array): void => {
    const image = { Type: 'XObject', Subtype: 'Image', Width: width, Height: height, BitsPerComponent: 8, ...entries };
    const [across, down] = [(width * 72) / dpi, (height * 72) / dpi];
    pdf.page.xobjects[name] = addObject(pdf, image, data);
    pdf.save().transform(across, 0, 0, -down, 0, down).addContent(`/${name} Do`).restore();
  };
  const { rows, bits, palette } = print;
  const ColorSpace = ['Indexed', 'DeviceRGB', palette.length / 3 - 1, Buffer.from(palette)];
  paint('Print', { ColorSpace, BitsPerComponent: bits, Filter: 'FlateDecode' }, rows);
  if (!photos) return;
  pdf.save();
  for (const area of photos.areas) pdf.rect(area.x0, area.y0, widthOf(area), heightOf(area));
  pdf.clip();
  paint('Photos', { ColorSpace: 'DeviceRGB', Filter: 'DCTDecode' }, photos.jpeg);
  pdf.restore();
}

function addBookmarks(parent: PDFKit.PDFOutline, bookmarks: readonly Bookmark[], pages: readonly PageDraft[]): void {
  for (const { title, page, top, children } of bookmarks) {
    const pageNumber = page - 1;
    // PDFKit measures `left` from the right.
    const place = { pageNumber, top, left: pages[pageNumber]!.width, fit: false, expanded: false };
    addBookmarks(parent.addItem(title, place), children, pages);
  }
}

const counted = (count: number, one: string, several: string): string[] =>
  count === 0 ? [] : [`${count} ${count === 1 ? one : several}`];

function coverWarnings(covered: readonly DrawnPage['covered'][]): Warning[] {
  const what = [
    ...counted(
      sum(covered, ({ pictures }) => pictures),
      'picture or signature',
      'pictures or signatures',
    ),
    ...counted(
      sum(covered, ({ words }) => words),
      'word that OCR was unsure of',
      'words that OCR was unsure of',
    ),
  ].join(' and ');
  const message = `${what} could not be searched for personal data. The copy covers such things, unless keepPictures (--keep-pictures) is set.`;
  return what ? [{ code: 'PICTURES_COVERED', message }] : [];
}

/** It says nothing of its source or of its making, so the same input always gives the same bytes. */
async function emptyDocument({ language, pages }: CopyDraft): Promise<PDFKit.PDFDocument> {
  // The threads that only draw never load it.
  const { default: PDFDocument } = await import('pdfkit');
  // PDFKit hashes these into the file's identifier, by which viewers tell files apart.
  const info = { CreationDate: new Date(0), Subject: JSON.stringify([pages.length, pages[0]?.lines]) };
  const pdf = new PDFDocument({ autoFirstPage: false, lang: language === 'und' ? undefined : language, info });
  // It needs the date to end the file, and writes only what is enumerable.
  pdf.info = Object.defineProperty({ Producer: 'pdfx' }, 'CreationDate', { value: info.CreationDate });
  return pdf;
}

/** Builds the PDF a page at a time. `pictureOf` is asked in turn for each page that is not withheld. */
export async function writeCopy(
  draft: CopyDraft,
  pictureOf: (plan: SheetPlan) => Promise<DrawnPage | undefined>,
): Promise<Copy> {
  const pdf = await emptyDocument(draft);
  const bytes = buffer(pdf);
  const font = addBlankFont(pdf);
  const warnings: Warning[] = [];
  const covered: DrawnPage['covered'][] = [];
  for (const page of draft.pages) {
    const { plan, width, height, lines, attachment } = page;
    const picture = plan.withheld ? undefined : await pictureOf(plan);
    pdf.addPage({ size: width > 0 ? [width, height] : LETTER });
    if (!picture) {
      const reason = plan.withheld ?? UNDRAWN;
      pdf.fontSize(11).text(`Page ${plan.pageNum} is left blank. ${reason}`);
      warnings.push({
        code: 'PAGE_WITHHELD',
        message: `The copy has a blank page here. ${reason}`,
        page: plan.pageNum,
        ...(attachment && { attachment }),
      });
      continue;
    }
    addPicture(pdf, picture);
    pdf.page.fonts[BLANK_FONT] = font;
    writeText(pdf, lines, picture.bars, plan.turn);
    covered.push(picture.covered);
  }
  addBookmarks(pdf.outline, draft.bookmarks, draft.pages);
  pdf.end();
  return { bytes: await bytes, warnings: [...warnings, ...coverWarnings(covered)] };
}
