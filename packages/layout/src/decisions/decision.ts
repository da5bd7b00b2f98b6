/** The one shape of the decisions of layout and tables: named evidence with weights, and a bar to pass. */
import { currentRecord, type WeighedEvidence } from './record.ts';

/** `measure` says whether the sign holds, or how far, from 0 to 1. It counts for that share of `weight`. */
export type Sign<Subject> = readonly [name: string, weight: number, measure: (subject: Subject) => number | boolean];

/** A sign, or signs of which only the first that holds counts. */
export type Evidence<Subject> = Sign<Subject> | { firstOf: readonly Sign<Subject>[] };

export interface Question<Subject> {
  /** What the subject is when the answer is yes, such as "heading". */
  name: string;
  /** The answer is yes when the points add up to more than this. */
  bar: number;
  /** Weighing stops once the rest cannot lift the points over the bar, so what speaks for a yes, or is cheap, comes first. */
  evidence: readonly Evidence<Subject>[];
  /** For whoever asks why. The page defaults to the one that is being laid out. */
  describe(subject: Subject): { text: string; page?: number };
}

/** From 0 at `from` to 1 at `to`, which may be the lower, and level beyond them. */
export const ramp = (value: number, from: number, to: number): number =>
  Math.max(0, Math.min(1, (value - from) / (to - from)));

function pointsOf<Subject>(signs: readonly Sign<Subject>[], subject: Subject, found?: WeighedEvidence[]): number {
  for (let index = 0; index < signs.length; index++) {
    const sign = signs[index]!;
    const measure = sign[2](subject);
    if (!measure) continue;
    const points = sign[1] * Number(measure);
    found?.push({ name: sign[0], points });
    return points;
  }
  return 0;
}

/** Makes the function that weighs a subject. It gives the points above the bar: more than 0 means yes. */
export function decision<Subject>({ name, bar, evidence, describe }: Question<Subject>): (subject: Subject) => number {
  const groups = evidence.map((each) => ('firstOf' in each ? each.firstOf : [each]));
  const best = groups.map((signs) => Math.max(0, ...signs.map(([, weight]) => weight)));
  const stillToGain = best.map((_, index) => best.slice(index).reduce((a, b) => a + b));
  return (subject) => {
    const record = currentRecord();
    const found: WeighedEvidence[] | undefined = record && [];
    let points = 0;
    for (let index = 0; index < groups.length && (found || points + stillToGain[index]! > bar); index++) {
      points += pointsOf(groups[index]!, subject, found);
    }
    if (record && found) {
      const { text, page = record.page } = describe(subject);
      record.decisions.push({ page, question: name, text, answer: points > bar, points, bar, evidence: found });
    }
    return points - bar;
  };
}
