import type { FastifyReply, FastifyRequest } from 'fastify';
import { exchangeEnd } from './connections.ts';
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
    exchangeEnd(reply).then(() => this.#admitted--);
  };
}
