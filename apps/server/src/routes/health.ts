import type { FastifyInstance } from 'fastify';
import { objectOf } from '../openapi.ts';
import type { Services } from '../services.ts';

const tags = ['Operations'];
const response = { 200: { description: 'It is', ...objectOf({ status: { type: 'string' } }) } };

/** Probes need no key, and are too frequent to log. */
export function healthRoutes(app: FastifyInstance, { jobs }: Services): void {
  const probe = (summary: string) => ({ schema: { summary, tags, response, security: [] }, logLevel: 'warn' as const });
  app.get('/health', probe('Whether the process is alive'), async () => ({ status: 'ok' }));
  app.get('/ready', probe('Whether it can take work, Redis and the store included'), async () => {
    await jobs?.check();
    return { status: 'ready' };
  });
}

export function metricsRoute(scope: FastifyInstance, { metrics: { registry } }: Services): void {
  const text = { description: 'The metrics', content: { 'text/plain': { schema: { type: 'string' } } } };
  const schema = { summary: 'Prometheus metrics', tags, response: { 200: text } };
  scope.get('/metrics', { schema, logLevel: 'warn' }, async (_request, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
}
