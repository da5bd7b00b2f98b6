import { entriesOf, lazy } from '../text/patterns.ts';
import { keyOf } from '../text/view.ts';
import { Is, type Lexicon, remembering, vocabularyFlags } from './lexicon.ts';
import { hashWord, inFilter } from './word-filter.ts';
import { arabicNames } from './words/arabic.ts';

/** The patterns of Arabic word stems, as the grammars write them: ف, ع and ل stand for the letters of the root. */
const STEMS = `فع, فعل, فال, فعا, فاعل, فعال, فعيل, فعول, فعلل, فواعل, فعائل, فعلاء, فاعول, مفعول, مفعال, مفاعل, مفاعيل, تفعيل, تفاعل, افعال,
  افتعال, انفعال, استفعال, استفال, _فعل, _فال, _فاعل, _فتعل, _فتال, _نفعل, _ستفعل, _ستفال, _تفعل, _تفاعل`;
const MIN_FOREIGN_LENGTH = 4;
/** Shorter spellings of foreign names are also those of many verbs. */
const MIN_SURE_SPELLING = 5;
const PREFIXES = '[وف]?(?:[بلك]|س(?=[يتن]))?';
const SUFFIXES = '(?:ات|ون|ين|تان|ي|يا|ا|ت|وا)?(?:ه|ها|هم|هما|هن|نا)?';
/** The article, the feminine ending, and letters that no European name needs. */
const NATIVE_SIGN = /^[وف]?(?:[بك]?ال|لل)|[ةءىحذصضظع]|ات$/;

const shapeOf = (stems: string[]): RegExp => {
  const patterns = stems.map((stem) => stem.replace(/[عل]/g, '[^ا]').replace('ف', '.').replace('_', '[ماتين]'));
  return new RegExp(`^${PREFIXES}(?:${patterns.join('|')})${SUFFIXES}$`);
};
const nativeShape = lazy(() => shapeOf(entriesOf(STEMS)));
/** Stems with a letter before the root, which a foreign name matches only by chance. */
const derivedShape = lazy(() => shapeOf(entriesOf(STEMS).filter((stem) => /^[امت]/.test(stem))));

/** A word that no Arabic pattern makes is a borrowing, and most often a name. */
const isForeign = (word: string): boolean =>
  word.length >= MIN_FOREIGN_LENGTH && !NATIVE_SIGN.test(word) && !nativeShape().test(word);

const keysOf = (list: string): Set<string> => new Set(entriesOf(list).map(keyOf));

/** Most Arabic names are also words, so a listed name is `Ordinary` unless it is known to be nothing else. */
export async function arabicLexicon(): Promise<Lexicon> {
  const { given, surnames, places, borrowed } = await import('#lists/arabic');
  const [onlyNames, offices] = [keysOf(arabicNames.onlyNames), keysOf(arabicNames.offices)];
  return remembering((word) => {
    const key = keyOf(word);
    const flags = vocabularyFlags(word) | (offices.has(key) ? Is.Grammar : 0);
    if (onlyNames.has(key) || word.startsWith('عبدال')) return flags | Is.Given;

    const isBorrowed = word.length >= MIN_FOREIGN_LENGTH && inFilter(borrowed, hashWord(key.replaceAll('ؤ', 'و')));
    const stem = key.replace(/^ال/, '').replace(/يه?$/, '');
    const isPlace = [key, ...(word.startsWith('ال') ? [stem, `ال${stem}`, `${stem}ا`, `${stem}يا`] : [])].some((name) =>
      inFilter(places, hashWord(name)),
    );
    return (
      flags |
      (isForeign(word) ||
      (isBorrowed && word.length >= MIN_SURE_SPELLING && !NATIVE_SIGN.test(word) && !derivedShape().test(word))
        ? 0
        : Is.Ordinary) |
      (isBorrowed || inFilter(given, hashWord(key)) ? Is.Given : 0) |
      (inFilter(surnames, hashWord(key)) ? Is.Surname : 0) |
      (isPlace ? Is.Place : 0)
    );
  });
}
