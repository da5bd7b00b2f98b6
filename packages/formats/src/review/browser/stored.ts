import type { Result } from '@pdfx/core';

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
