import type { CueRole } from '../language/language.ts';
import { anyOf, type Cue } from '../language/vocabulary.ts';
import { lazy, matchAt } from '../text/patterns.ts';
import { lastAtMost } from '../text/view.ts';
import type { Finding } from '../types.ts';
import { isAmountOrCitation } from './context.ts';

/** In characters: the few fields of a payment form. */
const CARD_REACH = 160;
const GAP = '[^\\d\\n\\0;]{0,24}?\\s{0,4}(?<![A-Za-z\\d])';
const END = '(?![A-Za-z\\d]|[.,/-]\\d)';
const CODE = '\\d{3,4}';
/** A card runs out in a month. A date with a day is that of something else. */
const MONTH_YEAR = '(?:0?[1-9]|1[0-2]) ?[/-] ?(?:20)?\\d\\d';

const AFTER_LABEL: Partial<Record<CueRole, () => RegExp>> = {
  cardCode: lazy(() => new RegExp(`${GAP}(${CODE})${END}`, 'y')),
  cardExpiry: lazy(() => new RegExp(`${GAP}(${MONTH_YEAR}|${anyOf('months')}\\.? 20\\d\\d)${END}`, 'iy')),
};
/** Straight after the number, they need no label: "… 1111 09/29 123". */
const AFTER_NUMBER = lazy(() => new RegExp(`[ ,|\\t]{1,4}(${MONTH_YEAR})${END}(?:[ ,|\\t]{1,4}(${CODE})${END})?`, 'y'));

function valuesAt(pattern: RegExp, text: string, offset: number): Finding[] {
  const [whole, ...values] = matchAt(pattern, text, offset) ?? [];
  return values.filter(Boolean).map((value) => {
    const start = offset + whole!.lastIndexOf(value);
    return { kind: 'CARD', start, end: start + value.length };
  });
}

/** The security codes and expiry dates that stand beside the numbers of cards. */
export function findCardDetails(text: string, cues: readonly Cue[], identifiers: readonly Finding[]): Finding[] {
  const cards = identifiers.filter(({ kind }) => kind === 'CARD');
  if (cards.length === 0) return [];
  const ends = cards.map(({ end }) => end).sort((a, b) => a - b);
  const isBesideCard = ({ start }: Cue): boolean =>
    start - (ends[lastAtMost(ends, start + CARD_REACH)] ?? -Infinity) <= CARD_REACH;
  const labelled = cues.flatMap((cue) => {
    const pattern = AFTER_LABEL[cue.value];
    return pattern && isBesideCard(cue) ? valuesAt(pattern(), text, cue.end) : [];
  });
  const bare = ends.flatMap((end) => valuesAt(AFTER_NUMBER(), text, end));
  return [...labelled, ...bare].filter((detail) => !isAmountOrCitation(text, detail));
}
