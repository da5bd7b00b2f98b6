import type { Clause, Result } from '@pdfx/core';
import { Html, html } from './html.ts';
import { type Panel, panelsOf } from './panels.ts';
import { operateReviewPage } from './script.ts';
import { type RenderPage, sheetsOf } from './sheets.ts';
import { STYLE } from './style.ts';

export interface ReviewOptions {
  renderPage: RenderPage;
  /** What a click on a clause copies. */
  cite(clause: Clause): string;
}

const SCRIPT = `(${operateReviewPage})();`;

const MODES: Record<Result['extractionMode'], string> = {
  'text-layer': 'Text layer',
  ocr: 'OCR',
  hybrid: 'Text layer and OCR',
};

/** Even if text got past the escaping, the page could run no other script and load nothing. */
function contentPolicy(): string {
  const hash = process.getBuiltinModule('node:crypto').hash('sha256', SCRIPT, 'base64');
  return `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
}

function badgesOf({ metadata, pages, extractionMode, qualityRating, pii }: Result): Html {
  const read = pages.length < metadata.pages && `${pages.length} of `;
  return html`<span class="badge">${read}${metadata.pages} ${metadata.pages === 1 ? 'page' : 'pages'}</span>
<span class="badge">${MODES[extractionMode]}</span>
<span class="badge ${qualityRating}">Quality: ${qualityRating}</span>
${pii.redacted ? html`<span class="badge redacted">Redacted</span>` : html`<span class="badge">Not redacted</span>`}`;
}

function navigationOf(panels: readonly Panel[]): Html {
  const first = panels.find(({ name, count }) => count > 0 && ['Clauses', 'Text'].includes(name)) ?? panels.at(-1);
  const tab = (panel: Panel, index: number): Html =>
    html`<button role="tab" tabindex="-1" aria-controls="panel-${index}" aria-selected="${String(panel === first)}">${panel.name}<small>${panel.count}</small></button>`;
  const tabPanel = ({ name, items }: Panel, index: number): Html =>
    html`<section role="tabpanel" id="panel-${index}" aria-label="${name}" ${panels[index] !== first && html`hidden`}>
${items.length > 0 ? html`<ul role="tree" aria-label="${name}">${items}</ul>` : html`<p class="empty">None found.</p>`}</section>`;
  return html`<nav aria-label="What was extracted"><div role="tablist">${panels.map(tab)}</div>
<input type="search" dir="auto" placeholder="Filter" aria-label="Filter">
${panels.map(tabPanel)}
<footer><kbd>↑</kbd> <kbd>↓</kbd> move · <kbd>←</kbd> <kbd>→</kbd> fold · <kbd>Enter</kbd> show and copy the citation · <kbd>/</kbd> filter</footer></nav>`;
}

const REDACTION_NOTE = html`<p class="note">Black bars cover personal data. Grey covers what could not be checked, such as pictures, signatures and stamps.</p>`;

/** One self-contained HTML page: the page images beside what was found in them. */
export async function toReviewPage(result: Result, { renderPage, cite }: ReviewOptions): Promise<string> {
  const title = result.metadata.title || result.structure.headings[0]?.text || 'Untitled document';
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${contentPolicy()}">
<title>${title}</title>
<style>${new Html(STYLE)}</style>
<header><h1 dir="auto">${title}</h1>${badgesOf(result)}</header>
${navigationOf(panelsOf(result, cite))}
<main tabindex="0" aria-label="Pages">${result.pii.redacted && REDACTION_NOTE}${await sheetsOf(result, renderPage)}</main>
<p role="status" hidden><span></span><bdi></bdi></p>
<script>${new Html(SCRIPT)}</script>
</html>
`.source;
}
