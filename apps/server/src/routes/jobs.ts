import type { FastifyInstance } from 'fastify';
import { keyOf } from '../access.ts';
import { sendOutput } from '../conversion.ts';
import type { JobQueue } from '../jobs/queue.ts';
import { JOB_SUBMISSION, OUTPUT, objectOf, PROBLEM_SCHEMA } from '../openapi.ts';
import { Problem } from '../problems.ts';
import type { Services } from '../services.ts';
import { readSubmission } from '../submission.ts';

type ById = { Params: { id: string } };

const JOB = {
  description: 'The job',
  ...objectOf({
    id: { type: 'string', format: 'uuid' },
    state: { type: 'string', enum: ['waiting', 'active', 'completed', 'failed'] },
    progress: objectOf({ pagesDone: { type: 'integer' }, pagesTotal: { type: 'integer' } }),
    createdAt: { type: 'string', format: 'date-time' },
    expiresAt: { type: 'string', format: 'date-time' },
    qualityRating: { type: 'string' },
    warnings: { type: 'array', items: { type: 'object' } },
    error: PROBLEM_SCHEMA,
  }),
};

export function jobRoutes(scope: FastifyInstance, { config, admission, jobs }: Services): void {
  const route = (
    summary: string,
    response: object,
    request: object = { params: objectOf({ id: { type: 'string' } }) },
  ) => ({
    schema: { ...request, summary, tags: ['Jobs'], response },
    async onRequest() {
      if (!jobs) throw new Problem('JOBS_DISABLED', 'Jobs need REDIS_URL, PDFX_STORE and a `pdfx-server worker`.');
    },
  });
  const queue = jobs as JobQueue;

  const submit = {
    ...route('Queue a PDF, or two to compare', { 202: JOB }, JOB_SUBMISSION),
    preParsing: admission.admit,
  };
  scope.post('/v1/jobs', submit, async (request, reply) => {
    const job = await queue.add(await readSubmission(request, config, null), keyOf(request));
    return reply.status(202).header('location', `/v1/jobs/${job.id}`).send(job);
  });
  scope.get<ById>('/v1/jobs/:id', route("A job's state and progress", { 200: JOB }), (request) =>
    queue.status(request.params.id, keyOf(request)),
  );
  scope.get<ById>('/v1/jobs/:id/result', route("A job's result", { 200: OUTPUT }), async (request, reply) =>
    sendOutput(reply, await queue.output(request.params.id, keyOf(request))),
  );
  const gone = { 204: { type: 'null', description: 'The job and its files are gone' } };
  scope.delete<ById>('/v1/jobs/:id', route('Cancel or delete a job', gone), async (request, reply) => {
    await queue.delete(request.params.id, keyOf(request));
    return reply.status(204).send();
  });
}
