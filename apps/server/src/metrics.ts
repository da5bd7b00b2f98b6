import type { FastifyInstance } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Admission } from './admission.ts';
import type { JobQueue } from './jobs/queue.ts';

export interface Metrics {
  registry: Registry;
  pages: Counter;
}

export function createMetrics(app: FastifyInstance, admission: Admission, jobs: JobQueue | undefined): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'pdfx_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30, 120, 600],
    registers,
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    durations.observe({ method, route: routeOptions.url ?? 'unknown', status: statusCode }, elapsedTime / 1000);
  });
  new Gauge({
    name: 'pdfx_requests_admitted',
    help: 'Requests that are uploading, waiting or running',
    registers,
    collect() {
      this.set(admission.admitted);
    },
  });
  new Gauge({
    name: 'pdfx_jobs',
    help: 'Jobs in each state',
    labelNames: ['state'],
    registers,
    async collect() {
      const counts = (await jobs?.counts().catch(() => undefined)) ?? {};
      this.reset();
      for (const [state, count] of Object.entries(counts)) this.set({ state }, count);
    },
  });
  return { registry, pages: new Counter({ name: 'pdfx_pages_total', help: 'Pages read for /v1/extract', registers }) };
}
