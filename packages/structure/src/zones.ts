import { firstIndex } from '@pdfx/core/internal';
import type { LineSpan } from './lines.ts';

/** Lines whose clauses are numbered by themselves: the main body, a schedule, or a further instrument of the file. */
export interface Zone extends LineSpan {
  /** Its index among the flow's schedules. */
  schedule?: number;
  /** The title of a further instrument. */
  instrument?: LineSpan;
}

export function zonesOf(schedules: readonly LineSpan[], instruments: readonly LineSpan[], end: number): Zone[] {
  return [
    { from: 0 },
    ...schedules.map(({ from }, schedule) => ({ from, schedule })),
    ...instruments.map((instrument) => ({ from: instrument.from, instrument })),
  ]
    .sort((a, b) => a.from - b.from)
    .map((zone, place, all) => ({ ...zone, to: all[place + 1]?.from ?? end }));
}

/** The items that stand in a span of lines. They must be in reading order. */
export function within<T>(items: readonly T[], { from, to }: LineSpan, lineOf: (item: T) => number): T[] {
  const firstFrom = (line: number): number => firstIndex(items, (item) => lineOf(item) >= line);
  return items.slice(firstFrom(from), firstFrom(to));
}
