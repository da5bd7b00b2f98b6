/** A page is written before its images are drawn, with a slot for each. */
import { type Html, html } from './html.ts';

/** What takes the place of one slot. */
export interface Filling {
  slot: string;
  markup: string;
}

const SLOT = /<p class="no-image" data-slot="([\w-]+)">[^<]*<\/p>/;

/** `document` counts the documents that one page shows, from 0. */
export const sheetId = (pageNum: number, document = 0): string =>
  `${document > 0 ? `document-${document}-` : ''}page-${pageNum}`;

export const slotFor = (id: string): Html =>
  html`<p class="no-image" data-slot="${id}">This page is not drawn yet.</p>`;

export const noImage = (reason: string): Html => html`<p class="no-image"><b>No image</b>${reason}</p>`;

/** The page in pieces, since it can be too long for one string. */
export function fillSlots(page: string, fillings: readonly Filling[]): string[] {
  const markups = new Map(fillings.map(({ slot, markup }) => [slot, markup]));
  const unfilled = noImage('The drawing was stopped before this page.').source;
  return page.split(SLOT).map((piece, index) => (index % 2 === 0 ? piece : (markups.get(piece) ?? unfilled)));
}
