const MARKS = /[\u064b-\u0652\u0670\u0640]/g;
/** Letters that typists and fonts exchange, each with the one that it is stored as. */
const SPELLINGS: Readonly<Record<string, string>> = { أ: 'ا', إ: 'ا', ى: 'ي', ی: 'ي', ک: 'ك', ھ: 'ه' };

/** A word as the Arabic dictionary stores it. */
export const plainArabic = (word: string): string =>
  word.replace(MARKS, '').replace(/[أإىیکھ]/g, (letter) => SPELLINGS[letter]!);

const PREFIXES = ['', 'ال', 'لل', 'بال', 'كال', 'ب', 'ل'].flatMap((prefix) => [prefix, `و${prefix}`, `ف${prefix}`]);
const SUFFIXES = ['', 'ه', 'ها', 'هم', 'هما', 'ة', 'ات', 'ين', 'ون', 'ا'];
/** Nearly any shorter string is some word. */
const MIN_STEM = 4;

/** A word and what is left of it without the conjunctions, prepositions, articles and endings that Arabic joins to it. */
export function arabicStems(word: string): string[] {
  const plain = plainArabic(word);
  const stems = PREFIXES.filter((prefix) => plain.startsWith(prefix)).flatMap((prefix) =>
    SUFFIXES.filter((suffix) => plain.endsWith(suffix)).flatMap((suffix) => {
      const stem = plain.slice(prefix.length, plain.length - suffix.length);
      // Before an ending, a feminine's closed teh opens or falls away.
      const feminine = suffix === 'ات' ? `${stem}ة` : suffix && stem.endsWith('ت') ? `${stem.slice(0, -1)}ة` : stem;
      return [stem, feminine].filter((each) => each.length >= MIN_STEM - (suffix ? 0 : 1));
    }),
  );
  return [...new Set([plain, ...stems])];
}
