import { lazy } from '../text/patterns.ts';
import { isUpper, keyOf } from '../text/view.ts';
import { english } from './classes/english.ts';
import { french } from './classes/french.ts';
import { classFlags, Is, type Lexicon } from './lexicon.ts';
import { listFlags } from './word-lists.ts';

const ROMAN_NUMBER = /^[IVX]{2,5}$/;
const INITIALS = /^.(?:\.-?[^a-z.])*\.?$/;
/** "L'", "Don't" and "S/o" have a capital, and are grammar. */
const ABRIDGED = /'t?$|\//i;
/** "SMEs", "OpenAI". */
const ACRONYM = /^[A-Z]{2,}[a-z]{1,2}$|^[A-Z][a-z]+[A-Z]+$/;
const ARABIC_ARTICLE = /^[ae]l-/;
/** These classes list a noun in the singular only. */
const COUNTABLE = Is.Relative | Is.Role | Is.Thing;

const classes = { english: lazy(() => classFlags([english])), both: lazy(() => classFlags([english, french])) };

/** The lexicon for scripts with capitals, and for numbers and marks. French words count only in text that has French. */
export async function latinLexicon(hasFrench: boolean): Promise<Lexicon> {
  const modules = await Promise.all([import('#lists/latin'), ...(hasFrench ? [import('#lists/french')] : [])]);
  const listed = listFlags(...modules.map((module) => module.default));
  const known = classes[hasFrench ? 'both' : 'english']();
  const classOf = (text: string): number =>
    known.get(text) ?? (text.endsWith('s') ? (known.get(text.slice(0, -1)) ?? 0) & COUNTABLE : 0);

  // "Anne-Marie" is a given name and "Non-Exclusive" an ordinary word, as all their parts are.
  function compoundFlags(text: string): number {
    const parts = text.split('-').filter((part) => !(classOf(part) & Is.Particle));
    const shared = parts.reduce((flags, part) => flags & listed(keyOf(part)), parts.length > 0 ? -1 : 0);
    return shared | (classOf(parts[0] ?? '') & (Is.Institution | Is.Thing));
  }

  return (written) => {
    const text = written.length > 2 ? written.toLowerCase().replace(/\.$/, '') : written.toLowerCase();
    let flags = classOf(text);
    const isCapitalised = isUpper(written.charCodeAt(ARABIC_ARTICLE.test(written) ? 3 : 0));
    if (isCapitalised && INITIALS.test(written)) flags = Is.Initial | (flags & Is.LegalForm);
    else if (ROMAN_NUMBER.test(written)) flags = Is.Particle;
    else flags |= listed(keyOf(text)) | (text.includes('-') ? compoundFlags(text) : 0);
    if (isCapitalised && !ABRIDGED.test(written)) {
      flags |=
        written === written.toUpperCase() || ACRONYM.test(written) ? Is.Capitalised | Is.InCapitals : Is.Capitalised;
    }
    return { text, prefix: '', flags };
  };
}
