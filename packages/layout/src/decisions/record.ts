import { AsyncLocalStorage } from 'node:async_hooks';

export interface WeighedEvidence {
  name: string;
  /** Above 0 it speaks for a yes. */
  points: number;
}

/** One answer that layout gave, with its reasons. */
export interface Decision {
  page: number;
  /** What was asked: `table`, `heading`, `new paragraph`... */
  question: string;
  /** The text that it was asked of. It is not redacted. */
  text: string;
  /** Whether `points` are more than `bar`. */
  answer: boolean;
  points: number;
  bar: number;
  evidence: WeighedEvidence[];
}

interface DecisionRecord {
  /** The page that is being laid out. */
  page: number;
  decisions: Decision[];
}

const records = new AsyncLocalStorage<DecisionRecord>();

/** Undefined unless someone has asked why. */
export const currentRecord = (): DecisionRecord | undefined => records.getStore();

/** Says which page the next decisions are about. */
export function recordPage(page: number): void {
  const record = currentRecord();
  if (record) record.page = page;
}

/** Runs `work`, and gathers what layout and tables decide for it on this thread. */
export async function recordDecisions<T>(work: () => Promise<T>): Promise<{ value: T; decisions: Decision[] }> {
  const decisions: Decision[] = [];
  return { value: await records.run({ page: 0, decisions }, work), decisions };
}
