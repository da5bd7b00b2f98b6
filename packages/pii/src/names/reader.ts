import { sum } from '@pdfx/core/internal';
import { hasArabic } from '../language/vocabulary.ts';
import { isArabic } from '../text/view.ts';
import { latinLexicon } from './latin-lexicon.ts';
import { has, Is, type Lexicon, remembering } from './lexicon.ts';
import type { TaggerLanguage } from './tagger/tagger.ts';
import { type Traits, traitsOf } from './tagger/traits.ts';
import type { Run, Token } from './tokens.ts';

const FRENCH_WORDS =
  'le la les des du une et est dans par pour que qui au aux avec sur ne je il elle nous vous sa ses ma mon chez sont';
const ENGLISH_WORDS = 'the of and to in is was that for with by shall he she his her my you';
const FRENCH_WORD = new RegExp(` (?:${FRENCH_WORDS.replaceAll(' ', '|')}) `, 'g');
const ENGLISH_WORD = new RegExp(` (?:${ENGLISH_WORDS.replaceAll(' ', '|')}) `);
const LATIN_WORD = /[A-Z][a-z]{3}/;
/** In characters. French has one in every 35 or so, so this admits a text that is one part French in twenty. */
const FRENCH_WORD_INTERVAL = 700;
/** In characters: where such words are closer than this, most of the text is French. */
const MOSTLY_FRENCH_INTERVAL = 80;
/** In tokens, to each side: the words that tell the language of a run. */
const LANGUAGE_REACH = 12;
const VOTES = new Map([
  ...FRENCH_WORDS.split(' ').map((word) => [word, 1] as const),
  ...ENGLISH_WORDS.split(' ').map((word) => [word, -1] as const),
]);

/** The word lists for the languages of one text. */
export interface Reader {
  lookUp(written: string): Traits;
  languageOf(run: Run): TaggerLanguage;
}

/** By how many words French leads English, from a token to one end of its sentence. */
function votesFrom(tokens: readonly Token[], first: number, step: number): number {
  let lead = 0;
  for (let at = first, count = 0; tokens[at] && count < LANGUAGE_REACH; at += step, count++) {
    const { text } = tokens[at]!.word;
    if (text === '.' || text === '\n') break;
    lead += VOTES.get(text) ?? 0;
  }
  return lead;
}

export async function lexiconOf(languages: { french: boolean; arabic: boolean }): Promise<Lexicon> {
  const latin = await latinLexicon(languages.french);
  if (!languages.arabic) return latin;
  const arabic = await (await import('./arabic-lexicon.ts')).arabicLexicon();
  return (written) => (isArabic(written.charCodeAt(0)) ? arabic(written) : latin(written));
}

/** Most words of a text were in the texts before it. So many of them take about 10 MB. */
const MAX_REMEMBERED_WORDS = 30_000;
const remembered = new Map<string, Map<string, Traits>>();

/** What the earlier texts of the same languages have shown of their words. */
function wordsMetIn(languages: string): Map<string, Traits> {
  if (sum([...remembered.values()], ({ size }) => size) > MAX_REMEMBERED_WORDS) remembered.clear();
  if (!remembered.has(languages)) remembered.set(languages, new Map());
  return remembered.get(languages)!;
}

export async function readerOf(text: string): Promise<Reader> {
  const interval = text.length / (text.match(FRENCH_WORD)?.length ?? 0);
  // A form or a table may have no such words at all, in either language.
  const french = interval < FRENCH_WORD_INTERVAL || (LATIN_WORD.test(text) && !ENGLISH_WORD.test(text));
  const arabic = hasArabic(text);
  const lexicon = await lexiconOf({ french, arabic });
  return {
    lookUp: remembering((written) => traitsOf(lexicon(written)), wordsMetIn(`${french} ${arabic}`)),
    languageOf({ tokens, from, to }) {
      if (has(tokens[from]!.word, Is.Arabic)) return 'arabic';
      if (!french) return 'english';
      const lead = votesFrom(tokens, from - 1, -1) + votesFrom(tokens, to, 1);
      return lead > 0 || (lead === 0 && interval < MOSTLY_FRENCH_INTERVAL) ? 'french' : 'english';
    },
  };
}
