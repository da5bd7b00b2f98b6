import type { PageImage, Result } from '@pdfx/core';
import { type Html, html } from './html.ts';
import { downloadButton, writePage } from './page.ts';
import { tablePanel, textPanel } from './panels/blocks.ts';
import { clausePanel } from './panels/clauses.ts';
import { definitionPanel } from './panels/definitions.ts';
import { findingPanel } from './panels/findings.ts';
import type { Cite } from './panels/items.ts';
import { warningPanel } from './panels/warnings.ts';
import { drawSheets, planSheets, SHEET_DPI, type SheetPlan } from './sheet-images.ts';
import { fillingsOf, sheetsOf } from './sheets.ts';
import { type Filling, fillSlots } from './slots.ts';

export interface DraftOptions {
  /** What a click on a clause copies. */
  cite: Cite;
}

export interface ReviewOptions extends DraftOptions {
  /** Gives nothing for a page that cannot be drawn. */
  renderPage(pageNum: number, dpi: number): Promise<PageImage | undefined>;
}

/** A review page before its images are drawn. */
export interface ReviewDraft {
  page: string;
  plans: SheetPlan[];
}

const MODES: Record<Result['extractionMode'], string> = {
  'text-layer': 'Text layer',
  ocr: 'OCR',
  hybrid: 'Text layer and OCR',
};

export const redactionBadge = ({ pii }: Result): Html =>
  pii.redacted ? html`<span class="badge redacted">Redacted</span>` : html`<span class="badge">Not redacted</span>`;

function badgesOf(result: Result): Html {
  const { metadata, pages, extractionMode, qualityRating } = result;
  const read = pages.length < metadata.pages && `${pages.length} of `;
  return html`<span class="badge">${read}${metadata.pages} ${metadata.pages === 1 ? 'page' : 'pages'}</span>
<span class="badge">${MODES[extractionMode]}</span>
<span class="badge ${qualityRating}">Quality: ${qualityRating}</span>
${redactionBadge(result)}`;
}

const downloadsOf = ({ structure }: Result): (Html | false)[] => [
  downloadButton('markdown', 'Markdown'),
  downloadButton('json', 'JSON'),
  structure.tables.length > 0 && downloadButton('csv', 'CSV'),
];

export const titleOf = ({ metadata, structure }: Result): string =>
  metadata.title || structure.headings[0]?.text || 'Untitled document';

export function draftReview(result: Result, { cite }: DraftOptions): ReviewDraft {
  const plans = planSheets(result);
  const page = writePage({
    title: titleOf(result),
    badges: badgesOf(result),
    downloads: downloadsOf(result),
    panels: [
      clausePanel(result, cite),
      definitionPanel(result, cite),
      tablePanel(result),
      textPanel(result),
      findingPanel(result),
      warningPanel(result),
    ],
    columns: [{ name: 'Pages', sheets: sheetsOf(result, plans) }],
    stored: result,
  });
  return { page, plans };
}

/** One self-contained HTML page: the page images beside what was found in them. */
export async function toReviewPage(result: Result, { renderPage, ...options }: ReviewOptions): Promise<string> {
  const { page, plans } = draftReview(result, options);
  const drawn = drawSheets(plans, ({ pageNum }) => renderPage(pageNum, SHEET_DPI));
  const fillings: Filling[] = [];
  for await (const filling of fillingsOf(drawn, plans)) fillings.push(filling);
  return fillSlots(page, fillings).join('');
}
