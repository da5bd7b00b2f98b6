import { centerX, heightOf } from '@pdfx/core/internal';
import type { InkLine } from '../lines/measure.ts';
import type { Guess } from '../shapes/classify.ts';
import { best } from '../statistics.ts';

const KINDS = ['arabic', 'latin', 'indic', 'sign'] as const;

/** Who reads it: the Arabic model, the Latin model (Western digits too), or the shape network. */
export type Kind = (typeof KINDS)[number];

/** Neighbouring blobs of one kind, from left to right. */
export interface Segment {
  kind: Kind;
  guesses: Guess[];
}

/** How much the odds of each kind of digit are trusted on this page, from 0 to 1. */
export interface DigitPrior {
  indic: number;
  western: number;
}

/** No single blob is trusted beyond these odds. */
const MIN_PROBABILITY = 0.002;
/** In ascents: a gap this wide is a space. */
const SPACE = 0.3;
/** As log odds: what a change of kind costs within a word, at a space, and next to a sign. */
const CHANGE = { inWord: 3, atSpace: 1, atSign: 0.6 };

function likelihood(guess: Guess, kind: Kind, prior: DigitPrior): number {
  const odds =
    kind === 'latin' ? guess.latin + guess.western * prior.western : guess[kind] * (kind === 'indic' ? prior.indic : 1);
  return Math.log(odds + MIN_PROBABILITY);
}

function changeCost(from: Kind, to: Kind, gap: number): number {
  if (from === to) return 0;
  if (from === 'sign' || to === 'sign') return CHANGE.atSign;
  return gap < SPACE ? CHANGE.inWord : CHANGE.atSpace;
}

/** The likeliest kind of each blob, given that kinds change at spaces and seldom inside a word (Viterbi). */
function likeliestKinds(line: InkLine, guesses: readonly Guess[], prior: DigitPrior): Kind[] {
  interface Path {
    kind: Kind;
    score: number;
    before?: Path;
  }
  let paths: Path[] = [{ kind: 'arabic', score: 0 }];
  let right = -Infinity;
  for (const guess of guesses) {
    const gap = (guess.blob.x0 - right) / line.ascent;
    right = Math.max(right, guess.blob.x1);
    paths = KINDS.map((kind) => {
      const arriving = (path: Path): number => path.score - changeCost(path.kind, kind, gap);
      const before = best(paths, arriving)!;
      return { kind, before, score: arriving(before) + likelihood(guess, kind, prior) };
    });
  }
  const kinds: Kind[] = [];
  let path = best(paths, ({ kind, score }) => score - changeCost(kind, 'arabic', SPACE))!;
  for (; path.before; path = path.before) kinds.push(path.kind);
  return kinds.reverse();
}

/** The larger blob that a dot or an accent stands over or under. */
function hostOf({ blob }: Guess, guesses: readonly Guess[], line: InkLine): Guess | undefined {
  if (heightOf(blob) > 0.5 * line.ascent) return undefined;
  const x = centerX(blob);
  return guesses.find(({ blob: other }) => other.area > blob.area && other.x0 < x && x < other.x1);
}

/** Splits a line by kind. Dots and accents go with their letters, unless they are surely something else. */
export function segment(line: InkLine, guesses: readonly Guess[], prior: DigitPrior): Segment[] {
  const hosts = new Map(
    guesses.map((guess) => [
      guess,
      Math.max(guess.sign, guess.indic) > 0.97 ? undefined : hostOf(guess, guesses, line),
    ]),
  );
  const bodies = guesses.filter((guess) => !hosts.get(guess));
  const segments: Segment[] = [];
  const segmentOf = new Map<Guess, Segment>();
  for (const [index, kind] of likeliestKinds(line, bodies, prior).entries()) {
    if (segments.at(-1)?.kind !== kind) segments.push({ kind, guesses: [] });
    segments.at(-1)!.guesses.push(bodies[index]!);
    segmentOf.set(bodies[index]!, segments.at(-1)!);
  }
  for (const [guess, first] of hosts) {
    let host = first;
    while (host && hosts.get(host)) host = hosts.get(host);
    const into = host && segmentOf.get(host)!;
    // Over a digit or a sign, it is dirt.
    if (into?.kind === 'arabic' || into?.kind === 'latin') into.guesses.push(guess);
  }
  return segments;
}

/** A page mostly keeps to one kind of digit, which settles the look-alikes: 1 and ١, 9 and ٩, 0 and ٥. */
export function digitPrior(guesses: readonly Guess[]): DigitPrior {
  const count = (kind: keyof DigitPrior): number => guesses.filter((guess) => guess[kind] > 0.95).length + 1;
  const [indic, western] = [count('indic'), count('western')];
  return { indic: Math.min(1, indic / western) ** 1.5, western: Math.min(1, western / indic) ** 1.5 };
}
