import type { Change, Comparison, PageBox, Result } from '@pdfx/core';
import { marked } from '../../comparison/html.ts';
import { DOUBT_NOTE, kindOf, redlineOf } from '../../comparison/redline.ts';
import { html } from '../html.ts';
import { item, type Panel, type Place, panel, placesOf } from './items.ts';

/** In characters: a shorter paragraph can stand anywhere. */
const MIN_LANDMARK_LENGTH = 30;

/** Without its number, which a new version may change. */
const wordingOf = (text: string): string => text.slice(text.indexOf(' ') + 1);

/** Gives the page of `to` that a place of `from` would be on: that of the last paragraph before it that both have. */
function pageFinder(from: Result, to: Result): (place: Pick<PageBox, 'page' | 'y0'>) => number | undefined {
  const landmarks = to.blocks.filter(
    ({ text, kind }) => text.length >= MIN_LANDMARK_LENGTH && kind !== 'header' && kind !== 'footer',
  );
  const pages = new Map(landmarks.map(({ text, boxes }) => [wordingOf(text), boxes.at(-1)?.page]));
  const shared = from.blocks.filter(({ text }) => pages.has(wordingOf(text)));
  return ({ page, y0 }) => {
    const last = shared.findLast(
      (block) => block.page < page || (block.page === page && (block.boxes[0]?.y0 ?? 0) < y0),
    );
    return (last && pages.get(wordingOf(last.text))) ?? to.pages[0]?.pageNum;
  };
}

export function changePanel({ changes }: Comparison, before: Result, after: Result): Panel {
  const sides = [
    { own: 'before', other: 'after', op: 'delete', pageFor: pageFinder(after, before) },
    { own: 'after', other: 'before', op: 'insert', pageFor: pageFinder(before, after) },
  ] as const;

  /** The edited words where a version has any, or else its passage, or else the page on which that would stand. */
  const placesIn = (change: Change): Place[] =>
    sides.flatMap(({ own, other, op, pageFor }, document) => {
      const edited = change.edits.flatMap((edit) => (edit.op === op ? edit.boxes : []));
      const page = change[own]?.page ?? pageFor(change[other]!.boxes[0] ?? { page: change[other]!.page, y0: 0 });
      return placesOf(edited.length > 0 ? edited : (change[own]?.boxes ?? []), page).map((place) => ({
        ...place,
        document,
      }));
    });

  const items = changes.map((change) => {
    const citations = [...new Set([change.before, change.after].flatMap((passage) => passage?.citation ?? []))];
    return item({
      title: html`${kindOf(change)}: ${citations.map((citation, index) => html`${index > 0 && ' → '}<bdi>${citation}</bdi>`)}`,
      body: html`<p class="redline" dir="auto">${redlineOf(change).map(marked)}</p>`,
      doubt: change.doubtful && `${DOUBT_NOTE}.`,
      places: placesIn(change),
      citation: citations.at(-1),
    });
  });
  return { ...panel('Changes', items), opens: true };
}
