import type { FastifyInstance } from 'fastify';
import { clientSignal } from '../connections.ts';
import { sendOutput } from '../conversion.ts';
import { COMPARISON, OUTPUT } from '../openapi.ts';
import type { Services } from '../services.ts';
import { readSubmission } from '../submission.ts';

export function compareRoute(scope: FastifyInstance, { config, admission, convert, metrics }: Services): void {
  const response = { 200: { ...OUTPUT, description: 'The changes, as Markdown, JSON or HTML' } };
  const schema = { ...COMPARISON, summary: 'Compare two versions', tags: ['Documents'], response };
  scope.post('/v1/compare', { schema, onRequest: admission.admit }, async (request, reply) => {
    const output = await convert(await readSubmission(request, config, 'compare'), clientSignal(reply));
    metrics.pages.inc(output.summary.pages);
    return sendOutput(reply, output);
  });
}
