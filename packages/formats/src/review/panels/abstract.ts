import type { PageBox } from '@pdfx/core';
import { type Html, html } from '../html.ts';
import { type Item, item, type Panel, panel, placesOf } from './items.ts';

/** Something that a contract says, and where. */
export interface AbstractEntry {
  text: string;
  quote: string;
  citation: string;
  page: number;
  boxes: PageBox[];
  note?: string;
  /** From 0 to 1. */
  confidence?: number;
}

export interface AbstractRow {
  label: string;
  entries: AbstractEntry[];
}

export interface ShownAbstract {
  title?: string;
  facts: AbstractRow[];
  provisions: AbstractRow[];
}

/** Below this, a provision is about as often wrong as right. */
const SURE = 0.6;
/** A title alone makes no contract, and the page then opens on another list. */
const MIN_FACTS_TO_OPEN = 2;

function entryItem({ text, quote, citation, page, boxes, note, confidence = 1 }: AbstractEntry): Omit<Item, 'title'> {
  const source = html`<p class="source"><bdi>${citation}</bdi>${note && `. ${note}`}</p>`;
  return {
    body: html`<bdi>${text}</bdi>`,
    extra: [source, text !== quote && html`<blockquote dir="auto">${quote}</blockquote>`],
    doubt: confidence < SURE ? 'Unsure: check that it is one.' : undefined,
    places: placesOf(boxes, page),
    citation,
  };
}

/** A table of abstracts leads to a row by its kind and label. */
function rowItem({ label, entries }: AbstractRow, kind: 'fact' | 'provision'): Html {
  const all = entries.map(entryItem);
  const [first, second] = all;
  const row = { id: `${kind} ${label}`, title: label, data: { fact: '' } };
  if (!first) return item({ ...row, body: html`<i>Not found</i>` });
  if (!second) return item({ ...row, ...first });
  return item({
    ...row,
    places: all.flatMap(({ places }) => places!),
    children: all.map((entry) => item({ title: '', ...entry })),
  });
}

const countOf = (rows: readonly AbstractRow[]): number =>
  rows.reduce((count, { entries }) => count + entries.length, 0);

export function abstractPanel({ facts, provisions }: ShownAbstract): Panel {
  const found =
    provisions.length > 0
      ? [item({ title: 'Provisions', children: provisions.map((row) => rowItem(row, 'provision')) })]
      : [];
  const count = countOf(facts) + countOf(provisions);
  return {
    ...panel('Abstract', [...facts.map((row) => rowItem(row, 'fact')), ...found], count),
    opens: count >= MIN_FACTS_TO_OPEN,
  };
}
