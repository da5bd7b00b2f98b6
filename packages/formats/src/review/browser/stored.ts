import { documentsOf, type Result } from '@pdfx/core';
import type { Stored } from '../page.ts';
import { documentOf, one } from './dom.ts';

const unpacked = new WeakMap<Element, Promise<Stored>>();

function unpack(base64: string): Promise<Stored> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** It is as redacted as the page is. */
export function storedIn(root: HTMLElement): Promise<Stored> {
  if (!unpacked.has(root)) unpacked.set(root, unpack(one(root, 'script').textContent));
  return unpacked.get(root)!;
}

/** The result of the file, or of the attachment, that a node belongs to. A comparison has none. */
export async function storedDocument(root: HTMLElement, node: Element): Promise<Result | undefined> {
  const { result } = await storedIn(root);
  return result && documentsOf(result)[documentOf(node)]?.document;
}
