import type * as Franc from 'franc-min';

/** In characters: the detector is no surer on more, and not to be trusted on less. */
export const SAMPLE_LENGTH = 1000;
const MIN_SAMPLE_LENGTH = 30;

/** Members of a macrolanguage, by their ISO 639-3 codes, which `Intl` does not shorten to the right ISO 639-1 code. */
const MACROLANGUAGES: Readonly<Record<string, string>> = { zlm: 'ms', fuv: 'ff', qug: 'qu', tgl: 'tl' };

/** Names the language of a sample by its trigrams: an ISO 639-1 code, or `und`. */
export function detectLanguage(sample: string): string {
  if (sample.replace(/[\s\d!-/:-@]/g, '').length < MIN_SAMPLE_LENGTH) return 'und';
  // `require`, because layout is synchronous and the models take longer to load than a page takes to read.
  const { franc } = require('franc-min') as typeof Franc;
  const found = franc(sample);
  const [code = 'und'] = MACROLANGUAGES[found] ? [MACROLANGUAGES[found]] : Intl.getCanonicalLocales(found);
  return code.length === 2 ? code : 'und';
}
