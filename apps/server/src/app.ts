import { createExtractor } from '@pdfx/extract';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { guardAccess } from './access.ts';
import { Admission } from './admission.ts';
import type { Config } from './config.ts';
import { connectionOptions, watchConnections } from './connections.ts';
import { createConverter } from './conversion.ts';
import { createLogger } from './log.ts';
import { createMetrics } from './metrics.ts';
import { describeApi } from './openapi.ts';
import { homeRoute } from './pages/home.ts';
import { Problem, sendProblem } from './problems.ts';
import { documentRoutes } from './routes/documents.ts';
import { healthRoutes, metricsRoute } from './routes/health.ts';
import { jobRoutes } from './routes/jobs.ts';
import { abstractDownloadRoutes, reviewRoutes } from './routes/review.ts';
import { textRoutes } from './routes/text.ts';
import { acceptUploads } from './submission.ts';

function addCommonHooks(app: FastifyInstance): void {
  app.addHook('onRequest', async (_request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
  });
  app.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
    // The route and not the URL, whose query can hold a password or a name.
    log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'Answered.');
  });
}

/** The server, not yet listening. Closing it waits for the requests in flight. */
export async function createServer(config: Config): Promise<FastifyInstance> {
  const log: FastifyBaseLogger = createLogger(config.logLevel);
  const jobs = config.jobs && (await (await import('./jobs/queue.ts')).JobQueue.open(config.jobs, log));
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    return503OnClosing: false,
    ...connectionOptions(config),
    frameworkErrors: sendProblem,
  });
  const extractor = createExtractor({ jobs: config.threads });
  const admission = new Admission(config.threads + config.maxQueue);
  const metrics = createMetrics(app, admission, jobs);
  const services = { config, admission, metrics, jobs, extractor, convert: createConverter(extractor, config) };
  app.addHook('onClose', () => Promise.all([extractor.close(), jobs?.close()]));
  addCommonHooks(app);
  watchConnections(app, config);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(() => Promise.reject(new Problem('NOT_FOUND', 'There is no such route. See /docs.')));

  await describeApi(app, config);
  homeRoute(app, config);
  await app.register(async (guarded) => {
    guarded.addHook('onRequest', guardAccess(config));
    await guarded.register(async (uploads) => {
      await acceptUploads(uploads, config);
      documentRoutes(uploads, services);
      jobRoutes(uploads, services);
      reviewRoutes(uploads, services);
    });
    await guarded.register(async (texts) => textRoutes(texts, services));
    abstractDownloadRoutes(guarded, services);
    metricsRoute(guarded, services);
  });
  healthRoutes(app, services);
  return app;
}
