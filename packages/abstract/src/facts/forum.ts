import { anyOf, isRightToLeft } from '@pdfx/languages';
import type { Contract } from '../text/contract.ts';
import { START } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Fact } from '../types.ts';
import { findPlaces } from './places.ts';

/** Characters in the longest name of a court. */
const MAX_NAME_LENGTH = 160;
const CAPITALISED = "[A-ZÀ-Ý][\\wà-ÿ'’-]+";
/** "Of Geneva", at the end of a name. */
const AT_TOWN = new RegExp(`\\b(?:of|in|at|de|d['’]|du) ?(?:${CAPITALISED}[ ,]*)+$`);
const SEAT = new RegExp(`^(?:the )?(${CAPITALISED}(?:(?:,| of)? ${CAPITALISED}){0,4})(?![\\wà-ÿ]| ?[\\d("“])`);

/** "The state and federal courts in Kent County, Delaware". A court that is named by no place is none. */
function courtIn(contract: Contract, sentence: Sentence): Fact | undefined {
  const { cues } = contract;
  const { text } = sentence;
  const source = (): string =>
    `${START}((?:${cues.any('courtQualifiers')} ){0,4}${cues.any('courtWords')}.{0,${MAX_NAME_LENGTH}}?)(?=,? ${cues.any('courtEnds')}|[;:(،]|, (?:and|or|et|ou)\\b|\\.$|$)`;
  for (const match of text.matchAll(cues.pattern('court', source, 'g'))) {
    const adjective = findPlaces(text.slice(Math.max(0, match.index - 30), match.index), cues.vocabulary).at(-1);
    const lead = adjective && Math.min(30, match.index) - adjective.end === 1 ? adjective.end - adjective.start + 1 : 0;
    const name = text
      .slice(match.index - lead, match.index + match[1]!.length)
      .replace(/(?:[\s,;]|\b(?:and|or))+$/, '');
    const namesTown = isRightToLeft(name) ? name.includes(' ') : AT_TOWN.test(name);
    if (namesTown || findPlaces(name, cues.vocabulary).length > 0) return contract.fact(name, sentence, match.index);
  }
  return undefined;
}

function seatIn({ cues }: Contract, text: string): string | undefined {
  const leads = text.matchAll(cues.pattern('seat', () => `${START}${cues.any('seatCues')} `, 'g'));
  for (const { 0: lead, index } of leads) {
    const rest = text.slice(index + lead.length, index + lead.length + 60);
    const seat = SEAT.exec(rest)?.[1];
    const [place] = findPlaces(seat ?? (isRightToLeft(rest) ? rest.slice(0, 20) : ''), cues.vocabulary);
    const isLanguage = place?.start === 0 && seat !== place.name && !seat?.includes(' ') && !isRightToLeft(rest);
    const isDocumentWord =
      seat &&
      (cues.agreement.test(seat) ||
        cues.words('lawWords').test(seat) ||
        cues.vocabulary.has('clauseWords', seat) ||
        cues.stems('arbitrationCues').test(seat));
    if ((seat || place) && !isLanguage && !isDocumentWord) return seat ?? place!.name;
  }
  return undefined;
}

/** "Arbitration (ICC, Paris)", with what its clause says of the institution and the seat. */
function arbitrationFrom(contract: Contract, sentence: Sentence): Fact {
  const { cues, sentences } = contract;
  const near = sentences
    .slice(sentence.index, sentence.index + 5)
    .filter(({ text }) => cues.stems('arbitrationCues').test(text));
  const names = ([name, others]: [string, string[]]): RegExp =>
    cues.pattern(`institution ${name}`, () => START + anyOf([name, ...others]));
  const institution = [...cues.table('institutions')].find((entry) =>
    near.some(({ text }) => names(entry).test(text)),
  )?.[0];
  const seat = near.map(({ text }) => seatIn(contract, text)).find(Boolean);
  const details = [institution, seat].filter(Boolean).join(', ');
  const quoted = sentences.slice(
    sentence.index,
    details
      ? near.findLast(({ text }, place) => place === 0 || (seat && text.includes(seat)))!.index + 1
      : sentence.index + 1,
  );
  const isOnePassage = quoted.every(({ clause }) => clause === sentence.clause);
  return {
    value: details ? `Arbitration (${details})` : 'Arbitration',
    ...contract.evidence(isOnePassage ? quoted : [sentence]),
  };
}

/** An agreement to arbitrate comes first: the courts that are named beside it only help or enforce. */
export function findForum(contract: Contract): Fact | undefined {
  const { cues } = contract;
  const candidates = contract.sentences.filter(
    ({ text, isTitle, clause }) =>
      !isTitle &&
      !clause?.schedule &&
      cues.stems('courtWords', 'arbitrationCues').test(text) &&
      cues.stems('forumCues').test(text),
  );
  const arbitration = candidates.find(
    ({ text }) =>
      cues.stems('arbitrationCues').test(text) &&
      cues.stems('disputeCues').test(text) &&
      !cues.words('courtWords').test(text.slice(0, text.search(cues.stems('arbitrationCues')))),
  );
  if (arbitration) return arbitrationFrom(contract, arbitration);
  for (const sentence of candidates) {
    const court = courtIn(contract, sentence);
    if (court) return court;
  }
  return undefined;
}
