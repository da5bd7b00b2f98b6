import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from './problems.ts';

/** Bounds the requests that hold a body in memory. It refuses before the body is read. */
export class Admission {
  readonly #capacity: number;
  #admitted = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get admitted(): number {
    return this.#admitted;
  }

  readonly admit = async (_request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    if (this.#admitted >= this.#capacity) throw new Problem('BUSY', 'The queue is full. Try again shortly.');
    this.#admitted++;
    reply.raw.once('close', () => this.#admitted--);
  };
}

/** Aborts when the client goes away. */
export function clientSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  raw.once('close', () => raw.writableFinished || controller.abort());
  return controller.signal;
}
