/** Figures from 0 to 1, by name. One that does not apply to a file is left out. */
export type Figures = { score: number } & Record<string, number | undefined>;

export interface Scores {
  figures: Figures;
  /** What was missed or wrong, for a person to read. */
  faults?: string[];
}

export type Measure = (answer: string, output: string) => Scores;

export const mean = (values: number[]): number => values.reduce((total, value) => total + value, 0) / values.length;

const share = (part: number, whole: number): number => (whole ? part / whole : 0);

/** F1, precision and recall of two lists, counting repeats. */
export function overlap(expected: string[], found: string[]): { score: number; precision: number; recall: number } {
  const hits = sharedCount(expected, found);
  return {
    score: share(2 * hits, expected.length + found.length),
    precision: share(hits, found.length),
    recall: share(hits, expected.length),
  };
}

export function sharedCount(expected: string[], found: string[]): number {
  const left = new Map<string, number>();
  for (const item of expected) left.set(item, (left.get(item) ?? 0) + 1);
  let hits = 0;
  for (const item of found) {
    const count = left.get(item);
    if (!count) continue;
    left.set(item, count - 1);
    hits++;
  }
  return hits;
}

/** Recall weighs `beta` times as much as precision. */
export const fMeasure = (precision: number, recall: number, beta = 1): number =>
  ((1 + beta ** 2) * precision * recall) / (beta ** 2 * precision + recall) || 0;
