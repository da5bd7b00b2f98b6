import type { Document } from '@pdfx/core';
import { type Field, fieldsOf } from './fields.ts';

/** Where the strings of one document start, among those of all that are searched together. */
export interface Share {
  document: Document;
  fields: Field[];
  firstBlock: number;
  firstField: number;
}

export function sharesOf(documents: readonly Document[]): Share[] {
  let nextBlock = 0;
  let nextField = documents.reduce((count, { blocks }) => count + blocks.length, 0);
  return documents.map((document) => {
    const share = { document, fields: fieldsOf(document), firstBlock: nextBlock, firstField: nextField };
    nextBlock += document.blocks.length;
    nextField += share.fields.length;
    return share;
  });
}

/** The index of each of one document's strings among all: blocks first, then fields. */
export const sourcesOf = ({ document, fields, firstBlock, firstField }: Share): number[] => [
  ...document.blocks.map((_, index) => firstBlock + index),
  ...fields.map((_, index) => firstField + index),
];

/** The lists of one document's strings, by their index in it. */
export function listsOf<T>(share: Share, all: Map<number, T[]>): Map<number, T[]> {
  const own = new Map<number, T[]>();
  for (const [index, source] of sourcesOf(share).entries())
    if (all.get(source)?.length) own.set(index, all.get(source)!);
  return own;
}
