import { documentsOf, type Result } from '@pdfx/core';
import { type Html, html } from './html.ts';
import { downloadButton, redactionBadge, writePage } from './page.ts';
import { abstractPanel, type ShownAbstract } from './panels/abstract.ts';
import { tablePanel, textPanel } from './panels/blocks.ts';
import { clausePanel } from './panels/clauses.ts';
import { definitionPanel } from './panels/definitions.ts';
import { findingPanel } from './panels/findings.ts';
import { type Cite, joinPanels, type Panel } from './panels/items.ts';
import { warningPanel } from './panels/warnings.ts';
import { REDACTION_NOTE, type SlottedPlan, sheetsOf } from './sheets.ts';

export interface DraftOptions {
  /** What a click on a clause copies. */
  cite: Cite;
  /** Gives the first list. */
  abstractOf?(result: Result): ShownAbstract;
}

/** A review page before its images are drawn. */
export interface ReviewDraft {
  page: string;
  plans: SlottedPlan[];
}

const MODES: Record<Result['extractionMode'], string> = {
  'text-layer': 'Text layer',
  ocr: 'OCR',
  hybrid: 'Text layer and OCR',
};

function badgesOf(result: Result): Html {
  const { metadata, pages, extractionMode, qualityRating } = result;
  const read = pages.length < metadata.pages && `${pages.length} of `;
  return html`<span class="badge">${read}${metadata.pages} ${metadata.pages === 1 ? 'page' : 'pages'}</span>
<span class="badge">${MODES[extractionMode]}</span>
<span class="badge ${qualityRating}">Quality: ${qualityRating}</span>
${redactionBadge(result)}`;
}

const downloadsOf = (file: Result): (Html | false)[] => [
  downloadButton('markdown', 'Markdown'),
  downloadButton('json', 'JSON'),
  documentsOf(file).some(({ document }) => document.structure.tables.length > 0) && downloadButton('csv', 'CSV'),
  // Only a server can write the PDF itself, and its page takes this button's place.
  html`<button type="button" data-action="print">${file.pii.redacted ? 'Redacted PDF' : 'PDF'}, by printing</button>`,
];

const titleOf = ({ metadata, structure }: Result, ofContract: string | undefined): string =>
  metadata.title || ofContract || structure.headings[0]?.text || 'Untitled document';

function panelsOf(result: Result, cite: Cite, abstract: ShownAbstract | undefined): Panel[] {
  return [
    ...(abstract ? [abstractPanel(abstract)] : []),
    clausePanel(result, cite),
    definitionPanel(result, cite),
    tablePanel(result),
    textPanel(result),
    findingPanel(result),
    warningPanel(result),
  ];
}

export function draftReview(file: Result, options: DraftOptions): ReviewDraft {
  const documents = documentsOf(file).map(({ name, document }, index) => {
    const cite: Cite = (place) => (name === undefined ? '' : `${name}, `) + options.cite(place);
    const abstract = options.abstractOf?.(document);
    // The findings of the file point into its whole list of attachments.
    const result = index === 0 ? { ...document, attachments: file.attachments } : document;
    return { name, title: abstract?.title, panels: panelsOf(result, cite, abstract), ...sheetsOf(document, index) };
  });
  const sheets = documents.map(
    ({ name, markup }) => html`${name !== undefined && html`<h2 dir="auto">${name}</h2>`}${markup}`,
  );
  const page = writePage({
    title: titleOf(file, documents[0]!.title),
    badges: badgesOf(file),
    downloads: downloadsOf(file),
    panels: joinPanels(documents),
    columns: [{ name: 'Pages', sheets: html`${file.pii.redacted && REDACTION_NOTE}${sheets}` }],
    stored: { result: file },
  });
  return { page, plans: documents.flatMap(({ plans }) => plans).map((plan, index) => ({ ...plan, index })) };
}
