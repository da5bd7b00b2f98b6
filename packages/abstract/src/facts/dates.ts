import type { DateMention } from '@pdfx/languages';
import type { Contract } from '../text/contract.ts';
import { textBefore } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Fact } from '../types.ts';
import { dateFact, isIsoDate } from './calendar.ts';
import type { Points } from './points.ts';

/** Characters beside a date that stands on a line of its own: "Leeds,", "Dated:". */
const DATE_LINE_REST = 16;
/** Characters before a date in which it is shown to be another instrument's. */
const OTHER_REACH = 220;
/** Characters before the date of a line such as "Signed at Ely on". */
const DATELINE_LENGTH = 60;
/** Sentences among which the first clause may still be the opening. */
const TOP_SENTENCES = 12;

type Dated = { sentence: Sentence; date: DateMention };

/** "That certain Lease dated", or "This Amendment to the Lease dated". */
function isAnothers({ cues }: Contract, text: string, at: number): boolean {
  const before = textBefore(text, at, OTHER_REACH);
  const second = (): string => {
    const agreement = cues.vocabulary.any('agreementWords');
    return `${agreement}.* ${cues.any('prepositions')} the (?:\\S+ ){0,6}${agreement}(?:,? \\S+){1,4} $`;
  };
  return cues.words('otherInstrumentCues').test(before) || cues.pattern('second instrument', second).test(before);
}

/** A date on a line of its own, in a field, or in a sentence in which the contract speaks of itself. */
function isOwn(contract: Contract, { sentence, date }: Dated): boolean {
  const { cues } = contract;
  const { text, clause, index } = sentence;
  const before = textBefore(text, date.start);
  if (cues.words('endTerms').test(before) || isAnothers(contract, text, date.start)) return false;
  if (text.length - (date.end - date.start) < DATE_LINE_REST && !clause) return true;
  const isCued = cues.before('madeCues', 4).test(before) || cues.before('startCues', 3).test(before);
  const isField = cues.pattern('date field', () => `^${cues.any('madeCues', 'startCues', 'ownDateTerms')}`).test(text);
  const isAboutItself = cues.agreement.test(text) || cues.words('instruments').test(text);
  return isCued && ((isField && date.start < DATELINE_LENGTH) || (isAboutItself && (!clause || index < TOP_SENTENCES)));
}

/** The dates that the contract gives itself before its recitals. */
function openingDates(contract: Contract): Dated[] {
  const { cues, opening } = contract;
  const recital = cues.pattern('recital', () => `^${cues.vocabulary.any('recitalCues')}`);
  const recitals = opening.findIndex(({ text, index }) => index > 2 && recital.test(text));
  return opening
    .slice(0, recitals < 0 ? undefined : recitals)
    .flatMap((sentence) => contract.datesIn(sentence).map((date) => ({ sentence, date })))
    .filter((dated) => isOwn(contract, dated));
}

const isStart = ({ cues }: Contract, { sentence, date }: Dated): boolean =>
  cues.before('startCues', 6).test(textBefore(sentence.text, date.start).replace(/.*[,;(]/, ''));

/** "This Agreement takes effect on 1 May 2025", wherever it stands. */
function statedStart(contract: Contract): Dated | undefined {
  const { cues } = contract;
  const source = (): string =>
    `^(?:\\S+ )?${cues.vocabulary.any('selfWords')} (?:\\S+ ){0,2}${cues.vocabulary.any('agreementWords')}(?: \\S+){0,4} ${cues.any('startCues')}`;
  const opening = cues.pattern('takes effect', source);
  const dated = contract.sentences.flatMap((sentence) => {
    const [date] = opening.test(sentence.text) && !sentence.clause?.schedule ? contract.datesIn(sentence) : [];
    return date ? { sentence, date } : [];
  });
  return dated.find((found) => isStart(contract, found));
}

/** The last date among the first signatures, since a contract is made when all have signed. */
function signingDate(contract: Contract): Fact | undefined {
  const { cues, sentences, structure } = contract;
  const page = structure.signatureBlocks[0]?.page ?? sentences.at(-1)?.block.page ?? 0;
  const signatures = structure.signatureBlocks.map(({ text }) => text).join('\n');
  const facts = sentences
    .filter(({ block }) => block.page >= page && block.page <= page + 1)
    .flatMap((sentence) => {
      const { text } = sentence;
      const isSigned = !sentence.clause && signatures.includes(text.slice(0, 30));
      const isDateline = ({ start }: DateMention): boolean =>
        start < DATELINE_LENGTH && cues.after('madeCues', 0).test(text) && !isAnothers(contract, text, start);
      return contract
        .datesIn(sentence)
        .filter((date) => isSigned || isDateline(date))
        .map((date) => dateFact(contract, sentence, date));
    });
  return facts.filter(isIsoDate).sort((a, b) => b.value.localeCompare(a.value))[0] ?? facts[0];
}

export function findAgreementDate(contract: Contract): Fact | undefined {
  const dates = openingDates(contract);
  const found = dates.find((dated) => !isStart(contract, dated));
  if (found) return dateFact(contract, found.sentence, found.date);
  const made = dates.find(({ sentence, date }) =>
    contract.cues.words('madeCues').test(sentence.text.slice(0, date.start)),
  );
  return made ? dateFact(contract, made.sentence, made.date) : signingDate(contract);
}

/** `termStart` is the day from which the clause on the term says that the contract runs. */
export function findEffectiveDate(contract: Contract, points: Points, termStart: Fact | undefined): Fact | undefined {
  const named = points
    .termsLike('startTerms')
    .map((term) => points.named(term))
    .find(Boolean);
  if (named) return named;
  const stated = openingDates(contract).find((dated) => isStart(contract, dated)) ?? statedStart(contract);
  return stated ? dateFact(contract, stated.sentence, stated.date) : termStart;
}

/** An undertaking of secrecy or restraint that names no start binds from the day that it is made. */
export function undertakingStart(
  { cues }: Contract,
  title: Fact | undefined,
  made: Fact | undefined,
): Fact | undefined {
  if (!title || !made || !cues.stems('undertakings').test(title.value)) return undefined;
  return { ...made, note: `${made.note ?? ''} The undertaking names no start, so this is its date.`.trim() };
}
