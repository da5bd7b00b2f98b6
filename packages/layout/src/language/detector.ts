import type * as Franc from 'franc';
import { hasEnoughMarkers, languageHint } from './hint.ts';

/** In characters: the detector is no surer on more, and not to be trusted on less. */
export const SAMPLE_LENGTH = 1000;
const MIN_SAMPLE_LENGTH = 30;
/** Text with a smaller share of its characters in words is formulas, figures or noise. */
const MIN_WORD_SHARE = 0.5;
/** On the detector's scale from 0 to 1: close relatives, such as Malay and Indonesian, are this near each other. */
const NEAR_TIE = 0.03;

const ARABIC_LETTER = /[ء-ي]{3}/;
/** The other languages that are written in Arabic script cannot do without letters of their own. */
const BORROWED_SCRIPT_LETTER = /[\u0679-\u06d5]/;

/** Members of a macrolanguage, whose ISO 639-3 codes `Intl` does not shorten. */
const MACROLANGUAGES: Readonly<Record<string, string>> = { zlm: 'ms', prs: 'fa', tgl: 'tl', ckb: 'ku' };

const shortCode = (code: string): string => MACROLANGUAGES[code] ?? Intl.getCanonicalLocales(code)[0]!;

/** Names the language of a sample by its trigrams: an ISO 639-1 code, or '' if it cannot. `likely` wins a near tie. */
export function detectLanguage(sample: string, likely: string): string {
  const words = sample.match(/[\p{L}\p{M}'’]{2,}/gu)?.join(' ') ?? '';
  if (words.length < Math.max(MIN_SAMPLE_LENGTH, MIN_WORD_SHARE * sample.length)) return '';
  if (ARABIC_LETTER.test(words) && !BORROWED_SCRIPT_LETTER.test(words)) return 'ar';
  // The start of a block may be a title or a row of names, and the rest still show its markers.
  const hint = languageHint(sample, SAMPLE_LENGTH);
  if (hint.language === likely && hasEnoughMarkers(hint)) return likely;
  // `require`, because layout is synchronous and the models take longer to load than ten pages take to read.
  const { francAll } = require('franc') as typeof Franc;
  const best = francAll(words).filter(([, score]) => score >= 1 - NEAR_TIE);
  const codes = best.map(([code]) => shortCode(code)).filter((code) => code.length === 2);
  return codes.includes(likely) ? likely : (codes[0] ?? 'und');
}
