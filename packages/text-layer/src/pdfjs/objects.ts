/// <reference path="./core.d.ts" />
import { BaseStream, Dict, Name, stringToPDFString } from 'pdfjs-dist/build/pdf.worker.mjs';

export type { XRef } from 'pdfjs-dist/build/pdf.worker.mjs';
export { BaseStream, Dict, Name, NameTree, NumberTree, Ref, toRomanNumerals } from 'pdfjs-dist/build/pdf.worker.mjs';

// A file can hold a value of any type under any key, so each of these gives `undefined` for the wrong one.

export const asDict = (value: unknown): Dict | undefined => (value instanceof Dict ? value : undefined);
export const asName = (value: unknown): string | undefined => (value instanceof Name ? value.name : undefined);

export const dictAt = (dict: Dict | undefined, key: string): Dict | undefined => asDict(dict?.get(key));
export const nameAt = (dict: Dict | undefined, key: string): string | undefined => asName(dict?.get(key));

export function numberAt(dict: Dict | undefined, key: string): number | undefined {
  const value = dict?.get(key);
  return typeof value === 'number' ? value : undefined;
}

export function streamAt(dict: Dict | undefined, key: string): BaseStream | undefined {
  const value = dict?.get(key);
  return value instanceof BaseStream ? value : undefined;
}

/** With its references resolved. A lone value counts as a list of one. */
export function listAt(dict: Dict | undefined, key: string): unknown[] {
  const value = dict?.getArray(key);
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

export function numbersAt(dict: Dict | undefined, key: string, atLeast: number): number[] | undefined {
  const list = listAt(dict, key);
  return list.length >= atLeast && list.every((item) => typeof item === 'number') ? list : undefined;
}

/** A string that is meant for people, in PDFDocEncoding or Unicode. */
export const decodeText = (bytes: string): string => stringToPDFString(bytes).replaceAll('\0', '');

export function textAt(dict: Dict | undefined, key: string): string | undefined {
  const value = dict?.get(key);
  return typeof value === 'string' ? decodeText(value) : undefined;
}

/** Long text may be kept in a stream, and a short value as a name. */
export function textOfValue(value: unknown): string {
  if (value instanceof BaseStream) return decodeText(Buffer.from(value.getBytes()).toString('latin1'));
  return typeof value === 'string' ? decodeText(value) : (asName(value) ?? '');
}

/** Deeper than any real tree of pages or fields; it ends a loop of parents. */
const MAX_ANCESTORS = 64;

/** The dictionary itself, then its parents. */
export function lineageOf(dict: Dict): Dict[] {
  const lineage: Dict[] = [];
  for (let node: Dict | undefined = dict; node && lineage.length < MAX_ANCESTORS; node = dictAt(node, 'Parent'))
    lineage.push(node);
  return lineage;
}

/** The dictionary that `dict` inherits `key` from, or itself. */
export function holderOf(dict: Dict, key: string): Dict | undefined {
  let node: Dict | undefined = dict;
  for (let depth = 0; node && depth < MAX_ANCESTORS; depth++, node = dictAt(node, 'Parent'))
    if (node.has(key)) return node;
  return undefined;
}
