import { PdfxError } from '@pdfx/core';

/** The values behind placeholders. It is plain data, and as secret as the text that it came from. */
export interface PiiMap {
  version: 1;
  /** The tag of its tagged placeholders, once it has any. */
  tag?: string;
  /** By placeholder. Text that only looked like a placeholder stands for itself, so that none is given its name. */
  values: Record<string, string>;
}

const INSIDE = '[A-Z](?:[A-Z]|\\\\?_){1,64}\\d(?:[a-z\\d]|\\\\?_){0,32}';
/** A placeholder, also as Markdown escapes it. */
export const PLACEHOLDER: RegExp = new RegExp(`\\\\\\[${INSIDE}\\\\\\]|\\[${INSIDE}\\]`, 'g');

export const unescaped = (placeholder: string): string => placeholder.replaceAll('\\', '');

export const emptyMap = (): PiiMap => ({ version: 1, values: {} });

/** Checking the values of a map for each of many texts would take time with the square of their number. */
const checkedValues = new WeakSet<object>();

function areStrings(values: Record<string, unknown>): boolean {
  if (!checkedValues.has(values) && Object.values(values).some((value) => typeof value !== 'string')) return false;
  checkedValues.add(values);
  return true;
}

export function checkMap(map: unknown): asserts map is PiiMap {
  const { version, tag = '', values } = (map ?? {}) as Partial<PiiMap>;
  if (typeof version === 'number' && version > 1) {
    throw new PdfxError('INVALID_MAP', `The map has version ${version}, which needs a newer pdfx.`);
  }
  const hasValues = typeof values === 'object' && values && areStrings(values);
  if (version !== 1 || !hasValues || !/^[\da-f]{0,16}$/.test(tag)) {
    throw new PdfxError(
      'INVALID_MAP',
      'This is not a pdfx redaction map, which has "version": 1 and "values" that are all text.',
    );
  }
}

/** Puts the values back. A placeholder that the map does not hold stays as it is. */
export function restore(text: string, map: PiiMap): string {
  checkMap(map);
  return text.replace(PLACEHOLDER, (written) => {
    const placeholder = unescaped(written);
    const value = map.values[placeholder];
    return value === undefined || value === placeholder ? written : value;
  });
}

/** The placeholders of a text that the map does not hold: a model made them up, or the map is another text's. */
export const unknownPlaceholders = (text: string, map: PiiMap): string[] =>
  [...new Set(text.match(PLACEHOLDER)?.map(unescaped))].filter((placeholder) => !(placeholder in map.values));

/** Both maps in one. Fails where they give one placeholder different values. */
export function mergeMaps(older: PiiMap, newer: PiiMap): PiiMap {
  let holdsAll = true;
  for (const [placeholder, value] of Object.entries(older.values)) {
    holdsAll &&= placeholder in newer.values;
    if ((newer.values[placeholder] ?? value) === value) continue;
    throw new PdfxError(
      'INVALID_MAP',
      `The map already has another value for ${placeholder}. Redact with that map, or use a new one.`,
    );
  }
  return { ...newer, ...older, values: holdsAll ? newer.values : { ...older.values, ...newer.values } };
}
