import type { Contract } from '../text/contract.ts';
import type { Fact } from '../types.ts';
import { dateAfter, isIsoDate, periodFact } from './calendar.ts';
import type { Points } from './points.ts';
import type { TermStatement } from './term-statements.ts';

export interface Term {
  term?: Fact;
  expirationDate?: Fact;
}

/** Sentences from the surest statement within which another may give the length or the end. */
const SAME_CLAUSE_REACH = 3;

/** `start` is the day that the contract takes effect, from which a period runs unless it says otherwise. */
export function findTerm(
  contract: Contract,
  points: Points,
  statements: readonly TermStatement[],
  start: Fact | undefined,
): Term {
  const namedEnd = points
    .termsLike('endTerms')
    .map((term) => points.named(term))
    .find(Boolean);
  const isNear = ({ sentence }: TermStatement): boolean =>
    Math.abs(sentence.index - statements[0]!.sentence.index) <= SAME_CLAUSE_REACH;
  const statement = statements.filter(isNear).find(({ end, period }) => end ?? period);
  if (!statement) return { expirationDate: namedEnd };
  const { sentence, period, end } = statement;
  const term = period && periodFact(contract, sentence, period);
  const stated = end ? points.resolve(end) : period ? undefined : namedEnd;
  if (isIsoDate(stated) && isIsoDate(start) && stated.value <= start.value) return { term };
  if (stated || !period || statement.runsFromEvent) return { term, expirationDate: stated };
  const from = statement.start ? points.resolve(statement.start) : start;
  if (!isIsoDate(from)) return { term };
  const note = `Computed: ${term!.value} from ${from.value}, ${from.citation}.`;
  return { term, expirationDate: contract.fact(dateAfter(from.value, period), sentence, period.start, note) };
}
