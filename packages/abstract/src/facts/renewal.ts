import { anyOf, fold, type PeriodMention } from '@pdfx/languages';
import { ownCaption } from '../provisions/by-cues.ts';
import type { IsKind } from '../provisions/kinds.ts';
import type { Contract } from '../text/contract.ts';
import { type Cues, START, textAfter, textBefore } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Fact } from '../types.ts';
import { periodFact } from './calendar.ts';

export interface Renewal {
  renewalTerm?: Fact;
  nonRenewalNotice?: Fact;
}

/** Characters before a period in which its renewal is spoken of. */
const RENEWAL_REACH = 160;
/** Sentences from a renewal within which the notice that stops it stands. */
const NOTICE_REACH = 6;
const MONTHS_A_YEAR = 12;

const isNotice = (cues: Cues, text: string, { start, end }: PeriodMention): boolean =>
  cues.after('aheadWords', 2).test(textAfter(text, end).replace(/[,;].*/, '')) ||
  cues.before('aheadWords', 3).test(textBefore(text, start).replace(/.*[,;]/, ''));

/** Not the first term, not a notice, and not the time after some event. */
function isRenewal(cues: Cues, text: string, period: PeriodMention): boolean {
  const { start, end } = period;
  const before = textBefore(text, start, RENEWAL_REACH).replace(
    cues.pattern('proviso to comma', () => `${START}${cues.any('provisos')}[^,;]*,`, 'g'),
    '',
  );
  const isCued = cues.stems('renewalCues').test(before + text.slice(start, end + 20));
  return isCued && !isNotice(cues, text, period) && !cues.before('deadlineCues', 0).test(before);
}

/** "From year to year". */
function recurrenceIn(contract: Contract, sentence: Sentence): Fact | undefined {
  const { cues } = contract;
  const months = cues.vocabulary.topic('contracts').values('recurrences');
  const match = cues.pattern('recurrence', () => START + anyOf([...months.keys()])).exec(sentence.text);
  const count = match && months.get(fold(match[0]));
  return count ? contract.fact(count === MONTHS_A_YEAR ? 'P1Y' : `P${count}M`, sentence, match.index) : undefined;
}

function renewalIn(contract: Contract, sentence: Sentence, term: Fact | undefined): Fact | undefined {
  const { cues } = contract;
  const period = contract.periodsIn(sentence).find((period) => isRenewal(cues, sentence.text, period));
  if (period) return periodFact(contract, sentence, period);
  const same = term && cues.words('sameLengthCues').exec(sentence.text);
  return same
    ? contract.fact(term.value, sentence, same.index, `The same as the term, ${term.citation}.`)
    : recurrenceIn(contract, sentence);
}

function noticeIn(contract: Contract, sentence: Sentence): Fact | undefined {
  const { cues } = contract;
  const periods = contract.periodsIn(sentence);
  const isDeadline = ({ start }: PeriodMention): boolean =>
    cues.before('deadlineCues', 0).test(textBefore(sentence.text, start));
  const period = periods.find((period) => isNotice(cues, sentence.text, period)) ?? periods.find(isDeadline);
  return period && periodFact(contract, sentence, period);
}

export function findRenewal(contract: Contract, term: Fact | undefined, isKind: IsKind): Renewal {
  const { cues, sentences } = contract;
  const isField = ({ text }: Sentence): boolean =>
    cues
      .pattern('renewal field', () => `^["“]?${cues.any('renewalTerms')}["”]?(?: ?[:\\t]| ${cues.any('copulas')})`)
      .test(text);
  const isAutomatic = ({ text }: Sentence): boolean => cues.stems('automaticCues').test(text);
  const renewsTerm = (sentence: Sentence): boolean =>
    cues.words('termTerms').test(ownCaption(sentence)) &&
    cues.stems('renewingCues').test(sentence.text) &&
    isAutomatic(sentence);
  const about = sentences.filter(
    (sentence) => isKind(sentence, 'renewal') || isField(sentence) || renewsTerm(sentence),
  );
  // To agree on a new term is no renewal that the contract gives.
  const given = about.filter((sentence) => isAutomatic(sentence) || !cues.stems('negotiationCues').test(sentence.text));
  const renewalTerm = given.map((sentence) => renewalIn(contract, sentence, term)).find(Boolean);
  const automatic = new Set(given.filter(isAutomatic));
  const follows = ({ index }: Sentence, reach: number): boolean =>
    sentences.slice(Math.max(0, index - reach), index + reach + 1).some((near) => automatic.has(near));
  const stopsRenewal = (sentence: Sentence): boolean => {
    const { text } = sentence;
    if (isKind(sentence, 'non-renewal-notice'))
      return follows(sentence, NOTICE_REACH) || cues.stems('refusalCues').test(text);
    const isAboutEnd =
      follows(sentence, 0) || (follows(sentence, 1) && cues.stems('renewalCues', 'aheadOfEndCues').test(text));
    return isAboutEnd && cues.stems('noticeCues').test(text) && cues.stems('endingCues').test(text);
  };
  return {
    renewalTerm,
    nonRenewalNotice: sentences
      .filter(stopsRenewal)
      .map((sentence) => noticeIn(contract, sentence))
      .find(Boolean),
  };
}
