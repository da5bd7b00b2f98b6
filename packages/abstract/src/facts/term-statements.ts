import { LETTER, type PeriodMention } from '@pdfx/languages';
import type { IsKind } from '../provisions/kinds.ts';
import type { Contract } from '../text/contract.ts';
import { type Cues, START, textAfter, textBefore } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import { ranked, type Signs } from '../text/signs.ts';
import { lengthInDays } from './calendar.ts';
import { isNaming, type Point, type Points } from './points.ts';

/** What one sentence says of how long the contract lasts. */
export interface TermStatement {
  sentence: Sentence;
  subject?: 'contract' | 'duties';
  start?: Point;
  end?: Point;
  period?: PeriodMention;
  /** Whether it runs from something that has no date, such as a launch. */
  runsFromEvent: boolean;
}

/** A shorter period is one of notice or of cure. */
const MIN_TERM_DAYS = 28;
/** Characters from a period to the day that it runs from, and from a subject to its verb. */
const ANCHOR_REACH = 40;
const VERB_REACH = 110;
const ENOUGH = 4;

/** "This Agreement shall continue", "The Initial Term is", "Its obligations expire"; and not "During the term". */
function subjectOf(cues: Cues, text: string): { kind: 'contract' | 'duties'; at: number } | undefined {
  const source = (): string => {
    const lead = `(?:(?!${cues.any('prepositions')})[^\\s,;]+ ){0,4}?`;
    const noun = `["“«]?(?:${cues.vocabulary.any('agreementWords')}|${cues.any('termTerms')}|(${cues.any('dutyWords')}))`;
    const verb = `[^;]{0,${VERB_REACH}}?${START}${cues.any('lastingCues')}|["”»]? ?(?:[:\\t]|(?:\\S+ ){0,5}${cues.any('copulas')} )`;
    return `(?<=^|[,;:،)] |\\d\\. )${lead}${noun}(?=${verb})`;
  };
  const match = cues.pattern('term subject', source).exec(text);
  if (match) return { kind: match[1] ? 'duties' : 'contract', at: match.index };
  // Where the verb comes first.
  const verbFirst = cues.pattern(
    'term verb',
    () => `^و?${cues.any('lastingCues')} (?:\\S+ ){0,3}?${cues.vocabulary.any('agreementWords')}`,
  );
  return verbFirst.test(text) ? { kind: 'contract', at: 0 } : undefined;
}

/** Whether the last cue before an offset is one of a start or of an end. */
function cueBefore(cues: Cues, text: string, at: number): 'start' | 'end' | undefined {
  const source = (): string =>
    `${START}(?:(${cues.any('endCues')})|${cues.any('startCues')})(?=(?:[^${LETTER}]+[${LETTER}]+){0,6}[^${LETTER}]*$)`;
  const last = [...textBefore(text, at).matchAll(cues.pattern('last cue', source, 'g'))].at(-1);
  return last && (last[1] ? 'end' : 'start');
}

function isTerm(cues: Cues, text: string, period: PeriodMention): boolean {
  const [before, after] = [textBefore(text, period.start), textAfter(text, period.end)];
  return (
    lengthInDays(period) >= MIN_TERM_DAYS &&
    !cues.before('deadlineCues', 0).test(before) &&
    !cues.after('aheadWords', 1).test(after) &&
    !cues.after('survivalCues', 0).test(after)
  );
}

function readStatement(
  contract: Contract,
  points: Points,
  sentence: Sentence,
  isKind: IsKind,
): TermStatement | undefined {
  const { cues } = contract;
  const { text } = sentence;
  const subject = cues.words('lastingCues', 'termTerms').test(text) ? subjectOf(cues, text) : undefined;
  if (!subject && !isKind(sentence, 'term')) return undefined;
  const from = subject?.at ?? 0;
  // What follows "and shall renew" or "and survive" is no longer about the term; what follows "unless renewed," still is.
  const rest = text.slice(from).replace(
    cues.pattern('proviso', () => `${START}${cues.any('provisos')}[^,;]*,`, 'g'),
    (proviso) => ' '.repeat(proviso.length),
  );
  const ends = [cues.stems('renewingCues'), cues.words('survivalCues')].map((pattern) => rest.search(pattern));
  const to = from + Math.min(rest.length, ...ends.filter((end) => end >= 0));
  const within = ({ start }: { start: number }): boolean => start >= from && start < to;
  const all = points.in(sentence).filter((point) => within(point) && !isNaming(point));
  const period = contract.periodsIn(sentence).find((period) => within(period) && isTerm(cues, text, period));
  const runsFrom =
    period !== undefined &&
    cues.after('fromWords', 0).test(textAfter(text, period.end).replace(/^[^(.]{0,8}\([^)]*\)/, ''));
  const anchor = runsFrom
    ? all.find(
        ({ start }) =>
          start > period.end &&
          !/.[,;]/.test(text.slice(period.end, start).replace(/\(.*\)/, '')) &&
          start - period.end < 2 * ANCHOR_REACH,
      )
    : undefined;
  const isStartTerm = ({ term }: Point): boolean =>
    term !== undefined && cues.words('ownDateTerms', 'startTerms').test(term);
  const end = all.find(
    (point) => point !== anchor && !isStartTerm(point) && cueBefore(cues, text, point.start) === 'end',
  );
  const start = anchor ?? all.find((point) => cueBefore(cues, text, point.start) === 'start');
  const startsAtEvent =
    !start && cues.pattern('event', () => `${START}${cues.any('beginningCues')}`).test(rest.slice(0, to - from));
  const runsFromEvent = (runsFrom && !anchor) || startsAtEvent;
  return start || end || period ? { sentence, subject: subject?.kind, start, end, period, runsFromEvent } : undefined;
}

function signsOf({ cues }: Contract, statement: TermStatement, isKind: IsKind): Signs {
  const { sentence, subject, start, end, period, runsFromEvent } = statement;
  const { text, captions, clause } = sentence;
  const defined = /^[^"“«]{0,40}["“«]([^"”»]+)["”»] (?:shall |will )?mean/.exec(text)?.[1];
  return {
    'read as the term': [2, isKind(sentence, 'term')],
    'under a caption of the term': [1, cues.words('termTerms').test(captions)],
    'said of the contract': [2, subject === 'contract'],
    'said of its duties, from a date': [2, subject === 'duties' && !runsFromEvent],
    'has a start': [1, start !== undefined],
    'has an end or a length': [1, end !== undefined || period !== undefined],
    'opens the sentence as a field': [1, cues.after('termTerms', 1).test(text)],
    'in a schedule': [-1, clause?.schedule !== undefined],
    'defines some other period': [-3, defined !== undefined && !cues.words('termTerms').test(defined)],
    'runs from an event, of no contract': [-1, runsFromEvent && subject !== 'contract'],
    conditional: [-2, cues.after('conditions', 0).test(text)],
  };
}

/** The statements of the contract's term, the surest first. */
export function findTermStatements(contract: Contract, points: Points, isKind: IsKind): TermStatement[] {
  const statements = contract.sentences.flatMap((sentence) => readStatement(contract, points, sentence, isKind) ?? []);
  return ranked(statements, (statement) => signsOf(contract, statement, isKind), ENOUGH);
}
