import type { CueRole } from '../language/language.ts';
import type { Cue } from '../language/vocabulary.ts';
import { type Pattern, type Reading, readAt, sticky } from '../text/reading.ts';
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

const AFTER_LABEL: Partial<Record<CueRole, Pattern>> = {
  cardCode: sticky(() => `${GAP}(${CODE})${END}`),
  cardExpiry: sticky((words) => `${GAP}(${MONTH_YEAR}|${words.anyOf('months')}\\.? 20\\d\\d)${END}`, 'i'),
};
/** Straight after the number, they need no label: "… 1111 09/29 123". */
const AFTER_NUMBER = sticky(() => `[ ,|\\t]{1,4}(${MONTH_YEAR})${END}(?:[ ,|\\t]{1,4}(${CODE})${END})?`);

function valuesAt(reading: Reading, pattern: Pattern, offset: number): Finding[] {
  const [whole, ...values] = readAt(reading, pattern, offset) ?? [];
  return values.filter(Boolean).map((value) => {
    const start = offset + whole!.lastIndexOf(value);
    return { kind: 'CARD', start, end: start + value.length };
  });
}

/** The security codes and expiry dates that stand beside the numbers of cards. */
export function findCardDetails(reading: Reading, identifiers: readonly Finding[]): Finding[] {
  const cards = identifiers.filter(({ kind }) => kind === 'CARD');
  if (cards.length === 0) return [];
  const ends = cards.map(({ end }) => end).sort((a, b) => a - b);
  const isBesideCard = ({ start }: Cue): boolean =>
    start - (ends[lastAtMost(ends, start + CARD_REACH)] ?? -Infinity) <= CARD_REACH;
  const labelled = reading.cues.flatMap((cue) => {
    const pattern = AFTER_LABEL[cue.value];
    return pattern && isBesideCard(cue) ? valuesAt(reading, pattern, cue.end) : [];
  });
  const bare = ends.flatMap((end) => valuesAt(reading, AFTER_NUMBER, end));
  return [...labelled, ...bare].filter((detail) => !isAmountOrCitation(reading, detail));
}
