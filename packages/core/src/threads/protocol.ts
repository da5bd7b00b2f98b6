import type { Outcome } from './outcome.ts';
import type { Pulse } from './pulse.ts';
import type { Salvage } from './salvage.ts';

export interface Request<Task> {
  task: Task;
  pulse: Pulse;
  salvage: Salvage | undefined;
}

export interface Answer<Value> {
  outcome: Outcome<Value>;
  /** The thread is to have no further task. */
  spent: boolean;
}

export type Reply<Value> = Answer<Value> | { page: number; record: Uint8Array };
