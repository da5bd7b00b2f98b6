/**
 * A linear-chain conditional random field with two states, in a name and outside one. Each token has a score for each
 * `Step` that leads to it; a step from outside to outside scores 0.
 */
export const Step = { Starts: 0, Continues: 1, Follows: 2 } as const;
export const STEPS = 3;

/** Beyond this a score changes no chance, and its exponential could overflow. */
const MAX_SCORE = 60;

/** The chance of each step at each token, in the layout of `scores` (the forward-backward algorithm). */
export function chancesOf(scores: ArrayLike<number>): number[] {
  const count = scores.length / STEPS;
  const chances: number[] = [];
  for (let at = 0; at < scores.length; at++)
    chances.push(Math.exp(Math.max(-MAX_SCORE, Math.min(MAX_SCORE, scores[at]!))));
  // The odds that the token before each one is in a name, judging by the tokens up to there.
  const odds = [0];
  for (let token = 0, at = 0; token < count; token++, at += STEPS) {
    const inName = odds[token]!;
    odds.push((chances[at]! + inName * chances[at + Step.Continues]!) / (1 + inName * chances[at + Step.Follows]!));
  }
  // How much better the tokens after this one fit if it is in a name.
  let fit = 1;
  for (let token = count - 1, at = token * STEPS; token >= 0; token--, at -= STEPS) {
    const starts = chances[at]! * fit;
    const continues = chances[at + Step.Continues]! * fit;
    const follows = chances[at + Step.Follows]!;
    const inName = odds[token]!;
    const total = 1 + starts + inName * (continues + follows);
    chances[at] = starts / total;
    chances[at + Step.Continues] = (inName * continues) / total;
    chances[at + Step.Follows] = (inName * follows) / total;
    fit = (continues + follows) / (1 + starts);
  }
  return chances;
}
