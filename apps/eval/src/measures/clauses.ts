// A clause counts when its full path and its page are both right.
import { type Measure, overlap } from './scores.ts';
import { asciiDigits, wordsOf } from './text.ts';

interface Clause {
  path: string;
  page: number;
  heading?: string | null;
  schedule?: string;
  children?: Clause[];
}

interface Answer {
  clauses: Clause[];
  terms?: string[];
  schedules?: { page: number }[];
  /** How many levels were labelled, when not all were. */
  depth?: number;
}

interface Output {
  structure?: { clauses: Clause[]; definitions: { term: string }[]; schedules: { page: number }[] };
  warnings?: { code: string }[];
}

/** A tree that scores less than this owes its reader a warning. */
const TRUSTWORTHY_SCORE = 0.95;

function citation({ path, page }: Clause): string {
  const steps = asciiDigits(path.replaceAll('\u0640', '')).match(/[\p{L}\d]+/gu) ?? [];
  return `${steps.join('.')} p${page}`;
}

const phrase = (text: string): string => wordsOf(text).join(' ');
const flatten = (clauses: Clause[] | undefined, depth: number): Clause[] =>
  depth && clauses ? clauses.flatMap((clause) => [clause, ...flatten(clause.children, depth - 1)]) : [];
const f1 = (expected: string[], found: string[]): number =>
  expected.length + found.length ? overlap(expected, found).score : 1;
const captions = (clauses: Clause[]): string[] =>
  clauses.flatMap((clause) => (clause.heading ? [`${citation(clause)} ${phrase(clause.heading)}`] : []));
const distinct = (terms: string[] = []): string[] => [...new Set(terms.map(phrase))];
const pages = (schedules: { page: number }[] = []): string[] => schedules.map(({ page }) => String(page));

export const scoreClauses: Measure = (answerJson, resultJson) => {
  const answer: Answer = JSON.parse(answerJson);
  const { structure, warnings = [] }: Output = JSON.parse(resultJson || '{}');
  const clauses = flatten(structure?.clauses, answer.depth ?? Infinity).filter((clause) => !clause.schedule);
  const [expected, found] = [answer.clauses.map(citation), clauses.map(citation)];
  const score = f1(expected, found);
  const doubts = warnings.some(({ code }) => code === 'STRUCTURE_UNCERTAIN');
  return {
    figures: {
      score,
      honest: Number(score >= TRUSTWORTHY_SCORE || doubts),
      quiet: score === 1 ? Number(!doubts) : undefined,
      captions: answer.depth ? undefined : f1(captions(answer.clauses), captions(clauses)),
      terms: answer.terms && f1(distinct(answer.terms), distinct(structure?.definitions.map(({ term }) => term))),
      schedules: answer.schedules && f1(pages(answer.schedules), pages(structure?.schedules)),
    },
    faults: [
      ...expected.filter((clause) => !found.includes(clause)).map((clause) => `missed ${clause}`),
      ...found.filter((clause) => !expected.includes(clause)).map((clause) => `extra ${clause}`),
    ],
  };
};
