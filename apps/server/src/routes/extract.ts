import type { FastifyInstance } from 'fastify';
import { clientSignal } from '../connections.ts';
import { sendOutput } from '../conversion.ts';
import { OUTPUT, SUBMISSION } from '../openapi.ts';
import type { Services } from '../services.ts';
import { readSubmission } from '../submission.ts';

export function extractRoute(scope: FastifyInstance, { config, admission, convert, metrics }: Services): void {
  const schema = { ...SUBMISSION, summary: 'Extract a PDF', tags: ['Documents'], response: { 200: OUTPUT } };
  scope.post('/v1/extract', { schema, onRequest: admission.admit }, async (request, reply) => {
    const output = await convert(await readSubmission(request, config), clientSignal(reply));
    metrics.pages.inc(output.summary.pages);
    return sendOutput(reply, output);
  });
}
