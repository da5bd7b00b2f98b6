import type { Bookmark } from '@pdfx/core';
import type { Draft } from '../draft.ts';
import { labelLength } from '../labels.ts';

/** A title without its number, punctuation and case, which bookmarks and pages write differently. */
const keyOf = (page: number, title: string): string =>
  `${page}:${title
    .slice(labelLength(title))
    .toLowerCase()
    .replace(/[\s.,:;'’"“”()–—-]+/g, '')}`;

/** Finds the level that the file itself gives a block: by a bookmark with its text and page, or else by its tag. */
export function declaredLevels(bookmarks: readonly Bookmark[]): (draft: Draft) => number | undefined {
  const levels = new Map(bookmarks.map(({ page, title, level }) => [keyOf(page ?? 0, title.trim()), level]));
  return ({ page, text, look }) => {
    const tagged = look!.role === '' ? null : /^H([1-6])$/.exec(look!.role);
    return (levels.size > 0 ? levels.get(keyOf(page, text)) : undefined) ?? (tagged ? Number(tagged[1]) : undefined);
  };
}
