import type { Tables } from '@pdfx/core';
import { vocabularyOf } from '@pdfx/languages';
import type { LayoutOptions } from '@pdfx/layout';
import { withVocabulary } from '@pdfx/layout/internal';
import { findTables } from './find.ts';
import { joinTables } from './join/join.ts';

/** The tables stage of a pipeline. */
export function createTables({ languages }: Pick<LayoutOptions, 'languages'> = {}): Tables {
  const vocabulary = vocabularyOf(languages);
  return {
    find: (page, lines) => withVocabulary(vocabulary, () => findTables(page, lines)),
    join: (blocks) => withVocabulary(vocabulary, () => joinTables(blocks)),
  };
}
