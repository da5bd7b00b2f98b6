/** The one shape of the decisions of layout and tables: named evidence with weights, and a bar to pass. */
import { sum } from '@pdfx/core/internal';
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

/** A sign, ready to be weighed. */
interface Step<Subject> {
  name: string;
  weight: number;
  measure: Sign<Subject>[2];
  /** The step after its group. */
  next: number;
  /** The most that it and all later steps can add. */
  stillToGain: number;
}

function stepsOf<Subject>(evidence: readonly Evidence<Subject>[]): Step<Subject>[] {
  const groups = evidence.map((each) => ('firstOf' in each ? each.firstOf : [each]));
  const bestOf = (signs: readonly Sign<Subject>[]): number => Math.max(0, ...signs.map(([, weight]) => weight));
  let next = 0;
  return groups.flatMap((signs, group) => {
    next += signs.length;
    const later = sum(groups.slice(group + 1), bestOf);
    return signs.map(([name, weight, measure], at) => ({
      name,
      weight,
      measure,
      next,
      stillToGain: later + bestOf(signs.slice(at)),
    }));
  });
}

/** Makes the function that weighs a subject. It gives the points above the bar: more than 0 means yes. */
export function decision<Subject>({ name, bar, evidence, describe }: Question<Subject>): (subject: Subject) => number {
  const steps = stepsOf(evidence);
  return (subject) => {
    const record = currentRecord();
    const found: WeighedEvidence[] | undefined = record && [];
    let points = 0;
    for (let index = 0; index < steps.length; ) {
      const step = steps[index++]!;
      if (points + step.stillToGain <= bar && !found) break;
      const measure = step.measure(subject);
      if (!measure) continue;
      const gained = measure === true ? step.weight : step.weight * measure;
      points += gained;
      found?.push({ name: step.name, points: gained });
      index = step.next;
    }
    if (record && found) {
      const { text, page = record.page } = describe(subject);
      record.decisions.push({ page, question: name, text, answer: points > bar, points, bar, evidence: found });
    }
    return points - bar;
  };
}
