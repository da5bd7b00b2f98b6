import type { Vocabulary } from '../vocabulary.ts';
import { readCardinal, readOrdinal, readRepeated } from './numbers.ts';
import { Tokens } from './tokens.ts';

export type TimeUnit = 'D' | 'W' | 'M' | 'Y';

export interface Period {
  count: number;
  unit: TimeUnit;
}

export interface PeriodMention extends Period {
  start: number;
  end: number;
  /** Whether only working days count. */
  working: boolean;
}

type Found = Omit<PeriodMention, 'start' | 'end'> & { next: number };

const UNITS: Record<number, TimeUnit> = { 1: 'D', 7: 'W', 30: 'M', 360: 'Y' };
const MONTHS_A_YEAR = 12;
/** What may stand between a number and its unit. A blank or a bracket of stars may not. */
const BEFORE_UNIT = /^[\s()[\]\u2010-\u2013-]*$/;
const isDecimal = (tokens: Tokens, index: number): boolean =>
  /^[.,٫]$/.test(tokens.gapBefore(index)) && !!tokens.digits(index - 1) && !!tokens.digits(index);

function readUnit(tokens: Tokens, index: number, count: number): Found | undefined {
  const half = tokens.read('halves', index);
  const qualified = tokens.skip('unitQualifiers', half?.next ?? index);
  const at = tokens.skip('workingQualifiers', qualified);
  const read = tokens.read('units', at);
  const unit = read && UNITS[read.value];
  if (!unit || !BEFORE_UNIT.test(tokens.gapBefore(at))) return undefined;
  const lateHalf = tokens.read('halves', read.next);
  const next = lateHalf?.next ?? tokens.skip('workingQualifiers', read.next);
  const total = half || lateHalf ? count + 0.5 : count;
  const working = at > qualified || (!lateHalf && next > read.next);
  if (Number.isInteger(total) || unit !== 'Y') return { count: total, unit, working, next };
  return { count: total * MONTHS_A_YEAR, unit: 'M', working, next };
}

function readCounted(tokens: Tokens, index: number): Found | undefined {
  if (isDecimal(tokens, index + 1))
    return readUnit(tokens, index + 2, Number(`${tokens.word(index)}.${tokens.word(index + 1)}`));
  const count = readRepeated(tokens, index, readCardinal);
  return count && readUnit(tokens, count.next, count.value);
}

/** "The fifth anniversary" is five years on. */
function readAnniversary(tokens: Tokens, index: number): Found | undefined {
  const count = readRepeated(tokens, index, readOrdinal);
  const word = count && tokens.read('anniversaries', count.next);
  return word && { count: count.value, unit: 'Y', working: false, next: word.next };
}

/** A unit that holds its own number: "a year", "سنتين", "سنة واحدة". */
function readUncounted(tokens: Tokens, index: number): Found | undefined {
  const dual = tokens.read('dualUnits', index);
  const unit = dual && UNITS[dual.value];
  if (unit) return { count: 2, unit, working: false, next: dual.next };
  const single = readUnit(tokens, index, 1);
  if (!single) return undefined;
  const one = tokens.read('cardinals', single.next);
  if (one?.value === 1 && tokens.gapBefore(single.next) === ' ') return { ...single, next: one.next };
  const isYearNumber = tokens.word(single.next).length === 4 && tokens.digits(single.next);
  const isLed = tokens.read('singleLeads', index - 1)?.next === index || tokens.hasProclitic('units', index);
  return isLed && !isYearNumber ? single : undefined;
}

/** The lengths of time in a text: "thirty (30) days", "un an et demi", "سنتين", "the fifth anniversary". */
export function findPeriods(text: string, vocabulary: Vocabulary): PeriodMention[] {
  const tokens = new Tokens(text, vocabulary);
  const periods: PeriodMention[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const found = readCounted(tokens, index) ?? readAnniversary(tokens, index) ?? readUncounted(tokens, index);
    if (!found) continue;
    const { next, ...period } = found;
    if (Number.isInteger(period.count) && period.count > 0) periods.push({ ...period, ...tokens.span(index, next) });
    index = next - 1;
  }
  return periods;
}
