/** What the home page calls. These routes are no part of the API, and may change with the page. */
import { PassThrough } from 'node:stream';
import type { ExtractOptions, Options, Progress, VersionError } from '@pdfx/extract';
import type { AbstractEntry } from '@pdfx/extract/abstract';
import type { Filling } from '@pdfx/formats/review';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { clientSignal } from '../connections.ts';
import { withDeadline } from '../conversion.ts';
import { openPages, sealPages } from '../kept-pages.ts';
import type { ReviewEvent } from '../pages/events.ts';
import { detailsOf, Problem, toProblem } from '../problems.ts';
import type { Services } from '../services.ts';
import { allowPersonalData, type CompareTask, readSubmission, type Upload } from '../submission.ts';

/** About a thousand contracts. */
const MAX_ABSTRACTS_BYTES = 16_000_000;

type Send = (event: ReviewEvent) => Promise<void>;

/** Answers with a line of JSON for each event. Until the first, a failure that names no version is an ordinary error. */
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
    const { version } = error as VersionError;
    if (!lines && !version) throw error;
    void send({ type: 'failed', problem: { ...detailsOf(toProblem(error)), file: version === 'after' ? 1 : 0 } });
  }
  lines!.end();
  return reply;
}

async function sendPage(send: Send, page: string, fillings: AsyncIterable<Filling>): Promise<void> {
  void send({ type: 'page', page });
  for await (const filling of fillings) await send({ type: 'image', ...filling });
}

/** A version is opened again for each batch of its images, which a URL would not bear. */
function uploaded(source: Upload, password: string | undefined): { source: Uint8Array; password?: string } {
  if (typeof source === 'string') throw new Problem('BAD_REQUEST', 'Send the two versions as form files.');
  return { source, password };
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
    const submission = await readSubmission(request, config);
    const keptPages = await openPages(submission);
    const keptBefore = keptPages.size;
    return stream(reply, submission.options, (options, send) =>
      extractor.review(submission.source, { ...options, keptPages }, async ({ page, summary, fillings }) => {
        metrics.pages.inc(summary.pages);
        const sealed = keptPages.size > keptBefore && (await sealPages(keptPages, submission));
        // It must fit in the next request.
        if (sealed && sealed.length <= config.maxBytes) void send({ type: 'sealed', pages: sealed.toString('base64') });
        return sendPage(send, page, fillings());
      }),
    );
  });

  scope.post('/v1/review/comparison', route, async (request, reply) => {
    const {
      source,
      task,
      options: { password, ...options },
    } = await readSubmission(request, config, 'compare');
    const { before, beforePassword } = task as CompareTask;
    const versions = [uploaded(before, beforePassword), uploaded(source, password)] as const;
    return stream(reply, options, async (options, send) => {
      const { page, fillings } = await extractor.reviewComparison(...versions, options);
      await sendPage(send, page, fillings());
    });
  });

  scope.post('/v1/review/abstract', route, async (request, reply) => {
    const { source, options } = await readSubmission(request, config);
    const { abstractRows } = await import('@pdfx/extract/abstract');
    return stream(reply, options, async (options, send) => {
      const abstract = await extractor.abstract(source, options);
      const documents = [{ ...abstract, name: undefined }, ...(abstract.attachments ?? [])].map((each) => ({
        name: each.name,
        qualityRating: each.qualityRating,
        ...abstractRows(each),
      }));
      metrics.pages.inc(abstract.pages);
      await send({ type: 'abstract', abstract, documents });
    });
  });

  // To judge a finding, and to undo it, takes its value.
  scope.post('/v1/review/values', route, async (request, reply) => {
    const submission = await readSubmission(request, config);
    allowPersonalData(request, config, { values: true });
    const keptPages = await openPages(submission);
    return stream(reply, submission.options, (options, send) =>
      extractor.extract(submission.source, {
        ...options,
        keptPages,
        onMap: ({ values }) => void send({ type: 'values', values }),
      }),
    );
  });
}

/** Writes the abstracts that the page already holds, so that no file is read again. */
export function abstractDownloadRoutes(scope: FastifyInstance, { admission }: Services): void {
  const route = { schema: { hide: true }, onRequest: admission.admit, bodyLimit: MAX_ABSTRACTS_BYTES };
  for (const format of ['csv', 'xlsx'] as const) {
    scope.post<{ Body: AbstractEntry[] }>(`/v1/review/abstracts.${format}`, route, async ({ body }, reply) => {
      const { writeAbstracts } = await import('@pdfx/extract/abstract');
      const [table] = await writeAbstracts(body, format).catch(() =>
        Promise.reject(new Problem('BAD_REQUEST', 'The body must be a list of abstracts.')),
      );
      return reply.type('application/octet-stream').send(table!.bytes);
    });
  }
}
