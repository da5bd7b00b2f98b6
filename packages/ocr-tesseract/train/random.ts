let state = 1;

/** From 0 to below 1, and the same on every run. */
export function random(): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

export const between = (low: number, high: number): number => low + (high - low) * random();
export const chance = (probability: number): boolean => random() < probability;
export const pick = <T>(items: ArrayLike<T>): T => items[Math.floor(random() * items.length)]!;
export const times = <T>(count: number, make: () => T): T[] => Array.from({ length: Math.floor(count) }, make);
