import { gather } from '@pdfx/core/internal';
import { matchAt } from '@pdfx/languages';
import { keyOf } from '../../text/view.ts';
import { CLASS_FLAGS, has, Is, type Word } from '../lexicon.ts';
import { callingWords, type Person } from '../people.ts';

/** What the names that are beyond doubt say of the rest of a text. */
export interface Named {
  /** The keys of their words. */
  words: ReadonlySet<string>;
  /** The defined terms that stand for a person: `Jack Price ("Price")`. */
  terms: ReadonlySet<string>;
  /** The offsets at which they start and end. */
  edges: ReadonlySet<number>;
  /** How many times they halve the usual rate of names. */
  scarcity: number;
}

export const NOBODY: Named = { words: new Set(), terms: new Set(), edges: new Set(), scarcity: 0 };

/** In characters: about how far apart the names of a statement or a letter are, and of what the tagger learnt from. */
const USUAL_NAME_INTERVAL = 200;
/** A short text is no evidence that names are rare, so each counts as having so many more. */
const ASSUMED_NAMES = 4;
const MAX_SCARCITY = 3;
const NEXT_QUOTED = /[^"\n]{0,160}"([^"\n]{1,40})"/y;

/** Without capitals, one mistake on such a word would be repeated on every line. */
const isTooCommon = (word: Word): boolean =>
  has(word, Is.Arabic) && has(word, Is.Everyday | CLASS_FLAGS) && !has(word, Is.Given);

export function namedIn(text: string, people: readonly Person[]): Named {
  const [words, terms, edges] = [new Set<string>(), new Set<string>(), new Set<number>()];
  const certain = people.filter(({ sure }) => sure.length > 0);
  for (const { tokens, sure } of certain) {
    const { end } = tokens.at(-1)!;
    const keys = gather(callingWords(sure), ({ word }) => (isTooCommon(word) ? [] : word.key));
    const term = keyOf(matchAt(NEXT_QUOTED, text, end)?.[1] ?? '');
    edges.add(tokens[0]!.start).add(end);
    for (const key of keys) words.add(key);
    if (keys.includes(term) || term === keys.join('')) terms.add(term);
  }
  const interval = text.length / (certain.length + ASSUMED_NAMES);
  return {
    words,
    terms,
    edges,
    scarcity: Math.min(MAX_SCARCITY, Math.max(0, Math.log2(interval / USUAL_NAME_INTERVAL))),
  };
}
