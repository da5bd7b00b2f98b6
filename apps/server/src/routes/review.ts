/** What the home page calls. These routes are no part of the API, and may change with the page. */
import { PassThrough } from 'node:stream';
import type { ExtractOptions, Options, Progress } from '@pdfx/extract';
import type { Filling } from '@pdfx/formats/review';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { clientSignal } from '../connections.ts';
import { withDeadline } from '../conversion.ts';
import type { ReviewEvent } from '../pages/events.ts';
import { detailsOf, toProblem } from '../problems.ts';
import type { Services } from '../services.ts';
import { allowPersonalData, readSubmission } from '../submission.ts';

type Send = (event: ReviewEvent) => Promise<void>;

/** Answers with a line of JSON for each event. Until the first, a failure is an ordinary error with its status. */
async function streamEvents(reply: FastifyReply, work: (send: Send) => Promise<unknown>): Promise<FastifyReply> {
  let lines: PassThrough | undefined;
  const send: Send = (event) => {
    if (!lines) {
      lines = new PassThrough();
      // nginx would otherwise hold the lines back.
      reply.type('application/x-ndjson').header('x-accel-buffering', 'no').send(lines);
    }
    if (!lines.writable) return Promise.resolve();
    return new Promise((resolve) => lines!.write(`${JSON.stringify(event)}\n`, () => resolve()));
  };
  try {
    await work(send);
    void send({ type: 'done' });
  } catch (error) {
    if (!lines) throw error;
    void send({ type: 'failed', problem: detailsOf(toProblem(error)) });
  }
  lines!.end();
  return reply;
}

async function sendPage(send: Send, page: string, fillings: AsyncIterable<Filling>): Promise<void> {
  void send({ type: 'page', page });
  for await (const filling of fillings) await send({ type: 'image', ...filling });
}

export function reviewRoutes(scope: FastifyInstance, { config, admission, extractor, metrics }: Services): void {
  const route = { schema: { hide: true }, onRequest: admission.admit };

  /** Streams the work's events, and its progress in reading, until the deadline. */
  function stream(
    reply: FastifyReply,
    { timeout = config.timeout, ...asked }: Options,
    work: (options: ExtractOptions, send: Send) => Promise<unknown>,
  ): Promise<FastifyReply> {
    const { allowPrivateUrls, langPath } = config;
    return streamEvents(reply, (send) => {
      const onProgress = (progress: Progress): void => void send({ type: 'progress', ...progress });
      return withDeadline(timeout, clientSignal(reply), (signal) =>
        work({ ...asked, allowPrivateUrls, langPath, signal, onProgress }, send),
      );
    });
  }

  scope.post('/v1/review', route, async (request, reply) => {
    const { source, options } = await readSubmission(request, config);
    return stream(reply, options, (options, send) =>
      extractor.review(source, options, ({ page, summary, fillings }) => {
        metrics.pages.inc(summary.pages);
        return sendPage(send, page, fillings());
      }),
    );
  });

  // To judge a finding, and to undo it, takes its value.
  scope.post('/v1/review/values', route, async (request, reply) => {
    const { source, options } = await readSubmission(request, config);
    allowPersonalData(request, config, { values: true });
    return stream(reply, options, (options, send) =>
      extractor.extract(source, { ...options, onMap: ({ values }) => void send({ type: 'values', values }) }),
    );
  });
}
