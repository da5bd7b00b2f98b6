import type { Clause, PageBox } from '@pdfx/core';
import { type Content, type Html, html, languageAttributes } from '../html.ts';

export type Cite = (place: Pick<Clause, 'path' | 'page'> & Partial<Clause>) => string;

export interface Panel {
  name: string;
  items: Html[];
  /** Shown on its tab. */
  count: number;
  /** The page opens on the first such list that has something in it. */
  opens?: boolean;
}

/** A page, and the corners of a box on it. Without `document`, it is that of the list. */
export interface Place {
  page: number;
  box?: [number, number, number, number];
  document?: number;
}

/** Something in a list that points to a place on the pages. */
export interface Item {
  /** Lets other items lead to it. */
  id?: string;
  title: Content;
  body?: Content;
  /** Stands under the text, and is no part of it for the filter. */
  extra?: Content;
  /** Why it needs checking. */
  doubt?: string;
  language?: string;
  page?: number | null;
  places?: Place[];
  citation?: string;
  data?: Record<string, string | number | undefined>;
  children?: Html[];
}

export const panel = (name: string, items: Html[], count: number = items.length): Panel => ({ name, items, count });

export function placesOf(boxes: readonly PageBox[], page: number | null | undefined): Place[] {
  if (boxes.length === 0) return page ? [{ page }] : [];
  return boxes.map(({ page, x0, y0, x1, y1 }) => ({ page, box: [x0, y0, x1, y1].map(Math.round) as Place['box'] }));
}

/** Only the item that has the focus lets the Tab key into its buttons. */
export const action = (name: string, label: Content, value: string | number = ''): Html =>
  html`<button type="button" tabindex="-1" data-action="${name}" value="${value}">${label}</button>`;

export function item({
  id,
  title,
  body,
  extra,
  doubt,
  language = 'und',
  page,
  places,
  citation,
  data,
  children = [],
}: Item): Html {
  const attributes = Object.entries({ ...data, id, citation, places: JSON.stringify(places ?? placesOf([], page)) })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => html` data-${name}="${value}"`);
  const parent = children.length > 0;
  return html`<li role="treeitem" tabindex="-1" ${languageAttributes(language)}${parent && html` aria-expanded="true"`}${attributes}>
<div class="row"><span class="twist"></span><div class="cell"><div class="entry"><b>${title}</b> <div class="body">${body}</div></div>${doubt && html`<p class="doubt-note" lang="en" dir="ltr">${doubt}</p>`}${extra}</div>${page ? html`<span class="at" lang="en" dir="ltr">p. ${page}</span>` : ''}</div>
${parent && html`<ul role="group">${children}</ul>`}</li>`;
}

/** Where a page shows several documents, each list has the items of each document under its name. */
export function joinPanels(documents: readonly { name?: string; panels: Panel[] }[]): Panel[] {
  if (documents.length === 1) return documents[0]!.panels;
  return documents[0]!.panels.map((panel, index) => ({
    ...panel,
    opens: documents.some(({ panels }) => panels[index]!.opens),
    count: documents.reduce((count, { panels }) => count + panels[index]!.count, 0),
    items: documents.flatMap(({ name, panels }, document) => {
      const children = panels[index]!.items;
      return children.length > 0
        ? item({ title: name ?? 'The file itself', places: [{ page: 1 }], data: { document }, children })
        : [];
    }),
  }));
}
