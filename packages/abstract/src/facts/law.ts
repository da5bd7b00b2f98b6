import type { IsKind } from '../provisions/kinds.ts';
import type { Contract } from '../text/contract.ts';
import { textAfter, textBefore } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import { ranked, type Signs } from '../text/signs.ts';
import type { Fact } from '../types.ts';
import { findPlaces, isPartOf, type Place } from './places.ts';

/** Words between "laws" and the place whose they are: "laws in force in the State of". */
const LAW_REACH = 9;

/** Characters between two places that share the word for law: "the United States and of the State of Ohio". */
const LIST_REACH = 40;

/** A law that is named this far after the first is an exception to it. */
const SENTENCE_REACH = 120;

/** The places whose law a sentence names: "the laws of England and Wales", "New York law". */
function lawsIn({ cues }: Contract, { text }: Sentence): Place[] {
  const places = findPlaces(text, cues.vocabulary);
  const laws: Place[] = [];
  for (const place of places) {
    const before = textBefore(text, place.start, 120);
    const last = laws.at(-1);
    const between = last ? text.slice(last.end, place.start + 1) : '';
    const isListed =
      between.length < LIST_REACH &&
      (/^ ?(?:and |et |& |و)/i.test(between) || (last && isPartOf(place.name, last.name)));
    const follows = cues.before('lawWords', LAW_REACH).exec(before);
    const isOwn =
      follows &&
      !cues.words('courtWords').test(follows[0]) &&
      !(last && last.end > place.start - follows[0].length) &&
      !/[,;] .{20}/.test(follows[0]);
    const isFormation = follows && cues.stems('formationCues').test(textBefore(before, follows.index, 32));
    if (last && place.start - last.end > SENTENCE_REACH) break;
    if (isListed || (isOwn && !isFormation) || cues.after('lawWords', 1).test(textAfter(text, place.end, 24)))
      laws.push(place);
  }
  // "Made in Ohio, and governed by the laws thereof".
  const refersBack = laws.length === 0 && places.length === 1 && cues.words('thatLawCues').test(text);
  const named = refersBack ? places : laws;
  return named.filter(({ name }) => !named.some((other) => isPartOf(other.name, name)));
}

const ENOUGH = 3;

function signsOf({ cues }: Contract, sentence: Sentence, isKind: IsKind): Signs {
  const { text, captions, clause } = sentence;
  return {
    'read as the governing law': [3, isKind(sentence, 'governing-law')],
    'says "governed"': [2, cues.words('governedCues').test(text)],
    'under a caption of the law': [1, cues.words('lawWords').test(captions)],
    'said of the contract': [1, cues.agreement.test(text)],
    'a field': [
      3,
      cues.pattern('law field', () => `^(?:\\S+ )?${cues.any('lawWords')}(?: \\S+){0,2} ?[:\\t]`).test(text),
    ],
    'in a schedule': [-1, clause?.schedule !== undefined],
  };
}

export function findGoverningLaw(contract: Contract, isKind: IsKind): Fact[] {
  const { cues, sentences } = contract;
  const candidates = sentences.filter(({ text, isTitle }) => !isTitle && cues.words('lawWords').test(text));
  for (const sentence of ranked(candidates, (candidate) => signsOf(contract, candidate, isKind), ENOUGH)) {
    // "The law of the state that the Order Form names" leads there.
    for (const source of [
      sentence,
      ...contract.referredTo(sentence).filter(({ text }) => cues.words('lawWords').test(text)),
    ]) {
      const laws = new Map(lawsIn(contract, source).map(({ name, start }) => [name, start]));
      if (laws.size > 0) return [...laws].map(([name, start]) => contract.fact(name, source, start));
    }
  }
  return [];
}
