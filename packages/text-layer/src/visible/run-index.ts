import { firstIndex } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import type { Run } from '../content/canvas.ts';
import { TESTS_AN_OPERATOR } from './shape-index.ts';

/** Finds runs by where their baselines lie. */
export class RunIndex {
  readonly sorted: readonly Run[];

  constructor(runs: readonly Run[]) {
    this.sorted = runs.toSorted((a, b) => a.across - b.across);
  }

  between(least: number, most: number): Run[] {
    const found = this.sorted.slice(this.countBelow(least), this.countBelow(most));
    allowance.spendOperators((found.length / TESTS_AN_OPERATOR) | 0);
    return found;
  }

  private countBelow(across: number): number {
    return firstIndex(this.sorted, (run) => run.across >= across);
  }
}
