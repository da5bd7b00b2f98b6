import { type Cue, wordsOf } from '../language/vocabulary.ts';
import { holdsAt, matchAt } from '../text/patterns.ts';
import { ARABIC, isArabic, isDigit, isUpper, LOWER, UPPER } from '../text/view.ts';
import type { Finding } from '../types.ts';
import { findAnchors } from './anchors.ts';

const LETTER = `${UPPER}${LOWER}${ARABIC}\\d`;
const GAP_AND_WORD = new RegExp(`(\\.?[ ,>#-]{0,4}\\n?[ ,>]{0,4})([${LETTER}][${LETTER}'°-]{0,30})`, 'y');
const POSTCODE = /^(?!(?:19|20)\d\d$)(?:\d{4,6}|\d{2,5}-\d{3,4}|\d[A-Z]{2}|\d[A-Z]\d|[A-Z]{1,2}-\d{4,5}|Cedex|CEDEX)$/;
/** A colon, or the rest of a longer number or an email address: the word before it is no part of the address. */
const NOT_ADDRESS_AFTER = / ?:|[.,/]\d|@/y;
/** A full stop ends the sentence, unless it ends one of these. */
const AFTER_ABBREVIATION = /(?<=\b(?:\w{1,3}|Blvd|Pkwy|Bldg|Appt|Avda))/y;

/** Room for a street, a unit, a town, a region, a postcode and a country. */
const MAX_WORDS = 16;
/** Arabic has no capitals to show where a name ends. */
const MAX_ARABIC_WORDS_PER_PART = 3;

type WordKind = 'name' | 'link' | 'small' | 'stop';

function kindOf(word: string, wordsInPart: number, isFirst: boolean): WordKind {
  const code = word.charCodeAt(0);
  const small = word.toLowerCase();
  if (wordsOf('inAddress').has(word) || wordsOf('particles').has(word)) return 'link';
  if (isArabic(code)) {
    return wordsInPart > MAX_ARABIC_WORDS_PER_PART || (word[0] === 'و' && !isFirst) || wordsOf('grammar').has(word)
      ? 'stop'
      : 'name';
  }
  // "ON" is a region, and "An" can be a syllable of a name.
  if (wordsOf('grammar').has(small) && !/^[A-Z]{1,2}$/.test(word) && !(wordsInPart > 1 && /^[A-Z].$/.test(word)))
    return 'stop';
  return isUpper(code) || isDigit(code) || /^[dl]'[A-Z]/.test(word) ? 'name' : 'small';
}

/** Where an address ends. A later line, or a word in small letters, belongs to it only if a postcode follows. */
function addressEnd(text: string, from: number, taken: Uint8Array): number {
  let end = from;
  let needsPostcode = false;
  let hasPostcode = false;
  for (let at = from, count = 0, wordsInPart = 0; count < MAX_WORDS; count++) {
    const [both, gap, word] = matchAt(GAP_AND_WORD, text, at) ?? [];
    if (!both || !word || (gap![0] === '.' && !holdsAt(AFTER_ABBREVIATION, text, at))) break;
    at += both.length;
    wordsInPart = gap === ' ' ? wordsInPart + 1 : 1;
    const kind = kindOf(word, wordsInPart, count === 0);
    if (kind === 'stop' || taken[at - 1] || holdsAt(NOT_ADDRESS_AFTER, text, at)) break;
    if (kind === 'small' && (gap === ' ' || hasPostcode)) break;
    if (gap!.includes('\n') && hasPostcode) break;
    needsPostcode ||= kind === 'small' || gap!.includes('\n');
    if (POSTCODE.test(word) && (count > 0 || gap !== ' ')) [needsPostcode, hasPostcode] = [false, true];
    if (kind === 'name' && !needsPostcode) end = at;
  }
  return end;
}

/** Follows each anchor to the end of its address. `taken` marks the characters of other values. */
export function findAddresses(text: string, cues: readonly Cue[], taken: Uint8Array): Finding[] {
  const found: Finding[] = [];
  for (const anchor of findAnchors(text, cues)) {
    const last = found.at(-1);
    if (last && anchor.end <= last.end) continue;
    const end = addressEnd(text, anchor.end, taken);
    if (last && anchor.start <= last.end) last.end = end;
    else if (end > anchor.start) found.push({ kind: 'ADDRESS', start: anchor.start, end });
  }
  return found;
}
