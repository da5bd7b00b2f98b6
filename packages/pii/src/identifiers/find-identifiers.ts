import type { Cue } from '../language/vocabulary.ts';
import type { Finding, Recogniser } from '../types.ts';
import { findCardDetails } from './card-details.ts';
import { findRecognised, findShapes } from './find-shapes.ts';
import { findLabelled } from './labelled.ts';

/** Where two matches have the same span, the earlier one names the kind. */
export async function findIdentifiers(
  text: string,
  cues: readonly Cue[],
  recognisers: readonly Recogniser[] = [],
): Promise<Finding[]> {
  const shapes = await findShapes(text);
  const isPhone = ({ kind }: Finding): boolean => kind === 'PHONE';
  const shaped = new Set(shapes.map(({ start }) => start));
  // A shape knows where a phone number ends, and a label knows better that a number is no phone.
  const labelled = findLabelled(text, cues).filter((match) => !(isPhone(match) && shaped.has(match.start)));
  const recognised = await findRecognised(text, recognisers);
  const found = [...recognised, ...shapes.filter((match) => !isPhone(match)), ...labelled, ...shapes.filter(isPhone)];
  return [...found, ...findCardDetails(text, cues, found)];
}
