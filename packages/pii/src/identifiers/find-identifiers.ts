import type { Reading } from '../text/reading.ts';
import { mark } from '../text/spans.ts';
import type { Finding, Recogniser } from '../types.ts';
import { findCardDetails } from './card-details.ts';
import { findPhonesByForm, findRecognised, findShapes, promisingSpans } from './find-shapes.ts';
import { findHeldNumbers } from './held-numbers.ts';
import { findLabelled } from './labelled.ts';

const isPhone = ({ kind }: Finding): boolean => kind === 'PHONE';

/** Whether a text may hold an identifier of some kinds. It looks for no other, since each kind has patterns to compile. */
export async function holdsKind(
  reading: Reading,
  isWanted: (kind: string) => boolean,
  recognisers: readonly Recogniser[] = [],
): Promise<boolean> {
  const { text } = reading;
  const found = [
    await findRecognised(
      reading,
      recognisers.filter(({ kind }) => isWanted(kind)),
    ),
    await findShapes(reading, promisingSpans(text), isWanted),
    findLabelled(reading, isWanted),
  ];
  return found.some(({ length }) => length > 0);
}

/** Where two matches have the same span, the earlier one names the kind. */
export async function findIdentifiers(reading: Reading, recognisers: readonly Recogniser[] = []): Promise<Finding[]> {
  const { text } = reading;
  const spans = promisingSpans(text);
  const labelled = findLabelled(reading);
  const sure = [
    ...(await findRecognised(reading, recognisers)),
    ...(await findShapes(reading, spans)),
    ...labelled.filter((match) => !isPhone(match)),
  ];
  // A label knows better than its form that a number is no phone, and the form knows better where a phone ends.
  const taken = mark(new Uint8Array(text.length), sure);
  const phones = await findPhonesByForm(reading, spans, ({ start, end }) => !(taken[start] && taken[end - 1]));
  const starts = new Set(phones.map(({ start }) => start));
  const found = [...sure, ...phones, ...labelled.filter((match) => isPhone(match) && !starts.has(match.start))];
  mark(taken, found);
  const held = findHeldNumbers(reading).filter(({ start }) => !taken[start]);
  return [...found, ...held, ...findCardDetails(reading, found)];
}
