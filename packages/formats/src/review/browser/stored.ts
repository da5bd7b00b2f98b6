import { documentsOf, type Result } from '@pdfx/core';
import { documentOf } from './dom.ts';

const results = new WeakMap<Element, Promise<Result>>();

function unpack(base64: string): Promise<Result> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** The result that the page was written from, and as redacted as the page is. A comparison has none. */
export function storedResult(root: HTMLElement): Promise<Result> | undefined {
  const store = root.querySelector('script');
  if (store && !results.has(store)) results.set(store, unpack(store.textContent));
  return store ? results.get(store) : undefined;
}

/** The result of the file, or of the attachment, that a node belongs to. */
export async function storedDocument(root: HTMLElement, node: Element): Promise<Result | undefined> {
  const file = await storedResult(root);
  return file && documentsOf(file)[documentOf(node)]?.document;
}
