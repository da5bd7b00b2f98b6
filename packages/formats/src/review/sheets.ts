import { encodePng, type PageImage, type Result, type ResultPage } from '@pdfx/core';
import { evidenceByPage, reasonToWithhold } from './evidence.ts';
import { type Html, html } from './html.ts';
import { paintRedacted } from './paint.ts';

/** Gives nothing for a page that cannot be drawn. */
export type RenderPage = (pageNum: number, dpi: number) => Promise<PageImage | undefined>;

/** Sharp at the width at which a page is shown. */
const DPI = 120;
/** Browsers struggle with a larger file. */
const MAX_IMAGE_CHARACTERS = 200_000_000;
/** For a page whose size could not be read. */
const LETTER = { width: 612, height: 792 };

const imageOf = (image: PageImage, { pageNum }: ResultPage): Html =>
  html`<img alt="Page ${pageNum}" src="data:image/png;base64,${Buffer.from(encodePng(image, 4)).toString('base64')}">`;

const noImage = (reason: string): Html => html`<p class="no-image"><b>No image</b>${reason}</p>`;

function sheet(page: ResultPage, content: Html): Html {
  const { pageNum, label, source, confidence } = page;
  const { width, height } = page.width > 0 ? page : LETTER;
  const printed = label && label !== String(pageNum) && ` (${label})`;
  const how = source === 'unread' ? 'not read' : source !== 'text-layer' && `OCR, ${Math.round(confidence)}% sure`;
  return html`<figure id="page-${pageNum}"><figcaption><span>Page ${pageNum}${printed}</span><span>${how}</span></figcaption>
<div class="sheet">${content}<svg viewBox="0 0 ${width} ${height}" aria-hidden="true"></svg></div></figure>`;
}

/** The pages, drawn one at a time, so that only one is ever held as pixels. */
export async function sheetsOf(result: Result, renderPage: RenderPage): Promise<Html[]> {
  const evidence = result.pii.redacted ? evidenceByPage(result) : undefined;
  let characters = 0;

  async function contentOf(page: ResultPage): Promise<Html> {
    const withheld = evidence && reasonToWithhold(page, result);
    if (withheld) return noImage(withheld);
    if (characters > MAX_IMAGE_CHARACTERS) return noImage('This file has room for no more images. Select fewer pages.');
    const image = await renderPage(page.pageNum, DPI);
    if (!image) return noImage('This page could not be drawn.');
    return imageOf(evidence ? paintRedacted(image, evidence.get(page.pageNum)!) : image, page);
  }

  const sheets: Html[] = [];
  for (const page of result.pages) {
    const content = await contentOf(page);
    characters += content.source.length;
    sheets.push(sheet(page, content));
  }
  return sheets;
}
