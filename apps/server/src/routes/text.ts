import { MIMEType } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { ThreadPool } from '@pdfx/core/threads';
import { OPTION_FIELDS, PdfxError } from '@pdfx/extract';
import type { PiiMap } from '@pdfx/extract/pii';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { clientSignal } from '../connections.ts';
import { withDeadline } from '../conversion.ts';
import { describe, objectOf } from '../openapi.ts';
import type { Services } from '../services.ts';
import type { TextTask } from '../text-worker.ts';

/** About five thousand pages. JSON is parsed on the event loop, which a larger body would hold up. */
const MAX_TEXT_BYTES = 16_000_000;

const text = v.string('must be text');
/** The library checks what is in it. */
const map = v.pipe(v.any() as v.GenericSchema<PiiMap>, v.description('The map that /v1/redact gave'));
const { redactTerms, keepTerms, redactCompanies } = OPTION_FIELDS;
const UNEXPECTED = 'is missing, or is not a field of this request';

const REDACT = v.strictObject(
  {
    text,
    map: v.optional(map),
    redactTerms: v.optional(redactTerms.schema),
    keepTerms: v.optional(keepTerms.schema),
    redactCompanies: v.optional(redactCompanies.schema),
  },
  UNEXPECTED,
);
// It takes the answer of /v1/redact as it is.
const RESTORE = v.object({ text, map }, UNEXPECTED);
const REDACT_EXAMPLE = { text: 'Write to desk@quill.example about the lease.' };
const RESTORE_EXAMPLE = {
  text: 'Write to [EMAIL_1].',
  map: { version: 1, values: { '[EMAIL_1]': 'desk@quill.example' } },
};

function decode(bytes: Buffer, contentType = 'text/plain'): string | undefined {
  try {
    const { type, params } = new MIMEType(contentType);
    if (type === 'multipart') return undefined;
    return new TextDecoder(getBOMEncoding(bytes) ?? params.get('charset') ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text that is decoded wrongly, or is still inside a PDF, would come back with its personal data in it. */
async function readText({ headers }: FastifyRequest, bytes: Buffer): Promise<string> {
  const decoded = decode(bytes, headers['content-type']);
  if (decoded !== undefined && !decoded.includes('\0') && !decoded.startsWith('%PDF-')) return decoded;
  const advice = 'Name any other encoding as the charset of Content-Type. A PDF goes to /v1/extract.';
  throw new PdfxError('INVALID_TEXT', `The body must be JSON or UTF-8 text. ${advice}`);
}

/** A plain-text body is the `text` field. */
function parseBody<Schema extends v.GenericSchema>(schema: Schema, body: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, typeof body === 'string' ? { text: body } : (body ?? {}));
  if (success) return output;
  throw new PdfxError('INVALID_OPTIONS', `${v.getDotPath(issues[0]) ?? 'The body'} ${issues[0].message}.`);
}

/** The text is the caller's own, so nothing is withheld from it: the answer has the map, and the server keeps none. */
export function textRoutes(scope: FastifyInstance, { config, admission }: Services): void {
  const file = new URL('./text-worker.mjs', import.meta.url);
  const threads = new ThreadPool<TextTask, ArrayBuffer>({ file, size: config.threads });
  scope.addHook('onClose', () => threads.close());
  scope.removeContentTypeParser('text/plain');
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, readText);

  async function run(task: TextTask, reply: FastifyReply): Promise<FastifyReply> {
    const json = await withDeadline(config.timeout, clientSignal(reply), (signal) => threads.run(task, { signal }));
    return reply.type('application/json; charset=utf-8').send(Buffer.from(json));
  }

  const route = (summary: string, body: v.GenericSchema, example: object, answer: object) => ({
    schema: {
      summary,
      tags: ['Text'],
      body: { ...describe(body), examples: [example] },
      response: { 200: { description: summary, ...answer } },
    },
    bodyLimit: Math.min(MAX_TEXT_BYTES, config.maxBytes),
    onRequest: admission.admit,
  });
  const redaction = objectOf({ text: { type: 'string' }, findings: { type: 'array' }, map: { type: 'object' } });
  scope.post(
    '/v1/redact',
    route('Replace personal data with placeholders', REDACT, REDACT_EXAMPLE, redaction),
    (request, reply) => {
      const {
        text,
        map,
        redactTerms: terms,
        keepTerms: keep,
        redactCompanies: companies,
      } = parseBody(REDACT, request.body);
      return run({ text, redact: { terms, keep, companies, map } }, reply);
    },
  );
  const restored = objectOf({ text: { type: 'string' } });
  scope.post('/v1/restore', route('Put the values back', RESTORE, RESTORE_EXAMPLE, restored), (request, reply) => {
    const { text, map } = parseBody(RESTORE, request.body);
    return run({ text, restore: map }, reply);
  });
}
