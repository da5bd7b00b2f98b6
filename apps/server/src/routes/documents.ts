import type { FastifyInstance } from 'fastify';
import { clientSignal } from '../connections.ts';
import { sendOutput } from '../conversion.ts';
import { ABSTRACTS, COMPARISON, OUTPUT, SUBMISSION } from '../openapi.ts';
import type { Services } from '../services.ts';
import { readSubmission, TASKS } from '../submission.ts';

const SCHEMAS = {
  extract: { ...SUBMISSION, summary: 'Extract a PDF' },
  abstract: { ...ABSTRACTS, summary: 'Give the facts and provisions of contracts' },
  compare: { ...COMPARISON, summary: 'Compare two versions' },
};

/** A route for each task. */
export function documentRoutes(scope: FastifyInstance, { config, admission, convert, metrics }: Services): void {
  for (const task of TASKS) {
    const schema = { ...SCHEMAS[task], tags: ['Documents'], response: { 200: OUTPUT } };
    scope.post(`/v1/${task}`, { schema, onRequest: admission.admit }, async (request, reply) => {
      const output = await convert(await readSubmission(request, config, task), clientSignal(reply));
      metrics.pages.inc(output.summary.pages);
      return sendOutput(reply, output);
    });
  }
}
