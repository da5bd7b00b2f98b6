import { base, Faker } from '@faker-js/faker';

export interface Random {
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** The result of one of the makers, each as likely as its weight. */
  either(...makers: [weight: number, make: () => string][]): string;
  shuffled<T>(items: readonly T[]): T[];
}

/** The same data gives the same weights. */
export function seededRandom(): Random {
  const faker = new Faker({ locale: base });
  faker.seed(1);
  const { helpers, number } = faker;
  return {
    chance: (probability) => number.float() < probability,
    pick: (items) => helpers.arrayElement(items),
    either: (...makers) => helpers.weightedArrayElement(makers.map(([weight, value]) => ({ weight, value })))(),
    shuffled: (items) => helpers.shuffle(items),
  };
}
