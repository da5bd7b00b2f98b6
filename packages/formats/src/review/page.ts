/** The frame that a review and a comparison share: lists beside pages, in one file. */
import type { Result } from '@pdfx/core';
import { type Content, Html, html } from './html.ts';
import type { Panel } from './panels/items.ts';

/** What a page keeps for its downloads: the result that they are written from, or else the files themselves. */
export interface Stored {
  result?: Result;
  files?: Record<string, { suffix: string; content: string }>;
}

export interface PageParts {
  title: string;
  badges: Content;
  downloads: Content;
  panels: readonly Panel[];
  /** One for each document. */
  columns: { name: string; sheets: Html }[];
  stored: Stored;
}

// Node's modules are asked for here, so that the other formats load without them.
const builtin: typeof process.getBuiltinModule = (name: string) => process.getBuiltinModule(name);

/** The build puts the stylesheet, and the modules of `browser/` as one script, beside this file. */
const asset = (name: string): string => builtin('node:fs').readFileSync(new URL(name, import.meta.url), 'utf8');

export const reviewStyle = (): string => asset('./review.css');

/** Even if text got past the escaping, the page could run no other script and load nothing. */
export function contentPolicy(script: string): string {
  const hash = builtin('node:crypto').hash('sha256', script, 'base64');
  return `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
}

const packed = (value: object): string =>
  builtin('node:zlib').gzipSync(JSON.stringify(value), { level: 1 }).toString('base64');

function navigationOf(panels: readonly Panel[]): Html {
  const first =
    panels.find(({ count, opens }) => opens && count > 0) ?? panels.find(({ count }) => count > 0) ?? panels[0];
  const tab = (panel: Panel, index: number): Html =>
    html`<button type="button" role="tab" tabindex="-1" aria-controls="panel-${index}" aria-selected="${String(panel === first)}">${panel.name} <small>${panel.count}</small></button>`;
  const tabPanel = ({ name, items }: Panel, index: number): Html =>
    html`<section role="tabpanel" id="panel-${index}" aria-label="${name}" ${panels[index] !== first && html`hidden`}>
${items.length > 0 && html`<ul role="tree" aria-label="${name}">${items}</ul>`}<p class="empty" aria-live="polite">${items.length === 0 && 'None found.'}</p></section>`;
  return html`<nav aria-label="What was extracted"><div role="tablist">${panels.map(tab)}</div>
<div class="find"><input type="search" dir="auto" placeholder="Filter" aria-label="Filter"><button type="button" data-action="return" hidden></button></div>
${panels.map(tabPanel)}
<p class="keys"><kbd>↑</kbd> <kbd>↓</kbd> move · <kbd>←</kbd> <kbd>→</kbd> fold · <kbd>Enter</kbd> show and copy the citation · <kbd>/</kbd> filter</p></nav>`;
}

const ZOOM = html`<div class="zoom" role="group" aria-label="Zoom"><button type="button" data-action="zoom" value="-1" aria-label="Zoom out">−</button><button type="button" data-action="zoom" value="0">Fit</button><button type="button" data-action="zoom" value="1" aria-label="Zoom in">+</button></div>`;

/** In a narrow window the lists and the pages take turns. */
const VIEWS = html`<section class="views" aria-label="View"><button type="button" data-action="view" value="lists" aria-pressed="true">Lists</button><button type="button" data-action="view" value="pages" aria-pressed="false">Pages</button></section>`;

export const redactionBadge = ({ pii }: Result): Html =>
  pii.redacted ? html`<span class="badge redacted">Redacted</span>` : html`<span class="badge">Not redacted</span>`;

export const downloadButton = (format: string, label: string): Html =>
  html`<button type="button" data-action="download" value="${format}">${label}</button>`;

export function writePage({ title, badges, downloads, panels, columns, stored }: PageParts): string {
  const script = asset('./review-page.iife.js');
  const column = ({ name, sheets }: PageParts['columns'][number]): Html =>
    html`<section class="pages" tabindex="0" aria-label="${name}">${sheets}</section>`;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${contentPolicy(script)}">
<title>${title}</title>
<style>${new Html(reviewStyle())}</style>
<div class="review" data-view="lists">
<header><h1 dir="auto">${title}</h1><p class="badges">${badges}</p><div class="downloads" role="group" aria-label="Download"><span>Download</span>${downloads}</div></header>
${VIEWS}
${navigationOf(panels)}
<main>${ZOOM}${columns.map(column)}</main>
<p class="notice" role="status"></p>
<script type="application/gzip">${packed(stored)}</script>
</div>
<script>${new Html(script)}</script>
</html>
`.source;
}
