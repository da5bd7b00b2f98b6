import { all, type Filling, fillSlots, one } from '@pdfx/formats/browser';
import { eventsOf, type Order, post } from './api.ts';
import type { Task } from './task.ts';

/** One answer of the server: a review page whose images are still arriving. */
export interface Reading {
  root: HTMLElement;
  title: string;
  /** All that it says, by which to see whether a correction changed anything. */
  text: string;
  /** Fills the page with its images as they come. */
  draw(): Promise<void>;
  /** The page as a file of its own, without what the reader has done to it since. */
  toFile(): Blob;
}

/** Resolves as soon as the lists have arrived. */
export async function read(order: Order, task: Task): Promise<Reading> {
  const events = eventsOf(
    await post(order.uploads.length === 2 ? 'v1/review/comparison' : 'v1/review', order, task.signal),
  );
  let page: string | undefined;
  while (page === undefined) {
    const { value: event } = await events.next();
    if (event.type === 'progress') task.show('Pages read', event.pagesDone, event.pagesTotal);
    if (event.type === 'sealed')
      order.uploads[0]!.sealedPages = new Blob([Uint8Array.from(atob(event.pages), (byte) => byte.charCodeAt(0))]);
    if (event.type === 'page') ({ page } = event);
  }
  const parsed = new DOMParser().parseFromString(page, 'text/html');
  const root = document.adoptNode(one(parsed, '.review'));
  const fillings: Filling[] = [];

  async function draw(): Promise<void> {
    const slots = new Map(all(root, '[data-slot]').map((slot) => [slot.dataset.slot, slot]));
    task.show('Pages drawn', 0, slots.size);
    try {
      for await (const event of events) {
        if (event.type !== 'image') continue;
        slots.get(event.slot)!.outerHTML = event.markup;
        task.show('Pages drawn', fillings.push(event), slots.size);
      }
    } finally {
      task.end();
    }
  }

  return {
    root,
    title: parsed.title,
    text: root.textContent,
    draw,
    toFile: () => new Blob(fillSlots(page, fillings), { type: 'text/html' }),
  };
}

/** The values behind the placeholders of the reading that has the same order. */
export async function readValues(order: Order, task: Task): Promise<Record<string, string>> {
  let values = {};
  for await (const event of eventsOf(await post('v1/review/values', order, task.signal))) {
    if (event.type === 'progress') task.show('Pages read', event.pagesDone, event.pagesTotal);
    if (event.type === 'values') ({ values } = event);
  }
  return values;
}
