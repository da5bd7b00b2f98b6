/** Named signs, each with its weight and whether it holds. */
export type Signs = Record<string, [weight: number, holds: boolean]>;

export const total = (signs: Signs): number =>
  Object.values(signs).reduce((sum, [weight, holds]) => sum + (holds ? weight : 0), 0);

/** The items whose signs weigh enough, the heaviest first, and of equal ones the earliest. */
export const ranked = <T>(items: readonly T[], signsOf: (item: T) => Signs, enough: number): T[] =>
  items
    .map((item) => ({ item, weight: total(signsOf(item)) }))
    .filter(({ weight }) => weight >= enough)
    .sort((a, b) => b.weight - a.weight)
    .map(({ item }) => item);
