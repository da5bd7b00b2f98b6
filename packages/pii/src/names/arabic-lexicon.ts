import { lazy } from '../text/patterns.ts';
import { keyOf } from '../text/view.ts';
import { arabic } from './classes/arabic.ts';
import { CLASS_FLAGS, classFlags, Is, type Lexicon, type Word } from './lexicon.ts';
import { listFlags } from './word-lists.ts';

/** "And" or "so", then "by", "for" or "as". */
const PREFIXES = [/^[وف]/, /^[بلك]/, /^[وف][بلك]/];
const MIN_STEM_LENGTH = 2;
const POSSESSIVE = /(?:ها|هما|هم|نا|ه|ي|ك)$/;
/** Up to this length, a name too may look like a word with an ending. */
const MAX_CHANCE_LENGTH = 5;
const AFFIXES = /^ال|(?<=...)(?:ات|ون|ين|ة|ت|ا)?(?:ها|هما|هم|ه)?$/g;
/** These classes list a noun without its article and endings. */
const NOUNS = Is.Relative | Is.Role | Is.Institution | Is.Thing;
/** What a reading needs beyond the plain one's to take a prefix off. "And" is the commonest word of the language. */
const PREFIX_COST = { and: 0.5, other: 1.5 };

const classes = lazy(() => classFlags([arabic]));

function classOf(text: string): number {
  const known = classes();
  const own = known.get(text);
  if (own) return own;
  if (text.startsWith('ال')) return (known.get(text.slice(2)) ?? 0) & NOUNS;
  const stem = text.replace(POSSESSIVE, '');
  return (known.get(stem) ?? known.get(stem.replace(/ت$/, 'ة')) ?? 0) & (Is.Relative | Is.Role);
}

/** How well the lists know a word, on a scale on which two readings can be compared. */
function familiarity({ text, flags }: Word): number {
  if (flags & (Is.Given | Is.Surname)) return text.length > 2 ? 5 : 3;
  if (flags & CLASS_FLAGS) return text.length > 2 || flags & (Is.Grammar | Is.Particle) ? 5 : 2;
  if (flags & (Is.BorneByMany | Is.Everyday)) return text.length > 2 ? 4 : 2;
  if (flags & (Is.BorneBySeveral | Is.Frequent | Is.Place)) return text.length > 2 ? 3 : 0;
  if (flags & (Is.Borne | Is.Ordinary)) return text.length > 3 ? 2 : 1;
  // Few names begin with the letters of a prefix and an article.
  return text.startsWith('ال') ? 2 : 0;
}

/** Reads each word with or without a prefix, whichever the lists know better: وليد is a name, and وخالد "and Khalid". */
export async function arabicLexicon(): Promise<Lexicon> {
  const listed = listFlags((await import('#lists/arabic')).default);
  const read = (prefix: string, stem: string): Word => {
    // After "for", the article loses its alef.
    const text = prefix.endsWith('ل') && stem[0] === 'ل' && !(listed(keyOf(stem)) & Is.Given) ? `ا${stem}` : stem;
    const flags = Is.Arabic | classOf(text) | listed(keyOf(text)) | (text.startsWith('عبدال') ? Is.Given : 0);
    // No list has every form of a word.
    const isInflection =
      !(flags & Is.Ordinary) &&
      listed(keyOf(text.replace(AFFIXES, ''))) & (text.length > MAX_CHANCE_LENGTH ? Is.Ordinary : Is.General);
    return { text, prefix, flags: isInflection ? flags | Is.General : flags };
  };
  return (written) => {
    let best = read('', written);
    let bestScore = familiarity(best);
    for (const pattern of PREFIXES) {
      const prefix = pattern.exec(written)?.[0];
      if (!prefix || written.length - prefix.length < MIN_STEM_LENGTH) continue;
      const word = read(prefix, written.slice(prefix.length));
      const score = familiarity(word) - PREFIX_COST[prefix === 'و' ? 'and' : 'other'];
      if (score > bestScore) [best, bestScore] = [word, score];
    }
    return best;
  };
}
