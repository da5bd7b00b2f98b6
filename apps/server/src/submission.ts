import multipart from '@fastify/multipart';
import { PAGE_SECONDS } from '@pdfx/core/internal';
import { isRemote, type Options, PdfxError, parseTextOptions } from '@pdfx/extract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { keyName, keyOf } from './access.ts';
import type { Config } from './config.ts';
import { Problem } from './problems.ts';

/** A file's bytes or its http(s) URL, with options that the operator allows. */
export interface Submission {
  source: Uint8Array | string;
  options: Options;
}

interface Parts {
  file?: Uint8Array;
  fields: Record<string, unknown>;
}

/** Room for a URL and long lists of terms. */
const MAX_OPTION_BYTES = 1_000_000;
const MAX_FIELDS = 1000;

/** Any body that is not JSON or a form is the file, whatever type its client gave it. */
export async function acceptUploads(scope: FastifyInstance, { maxBytes }: Config): Promise<void> {
  scope.removeAllContentTypeParsers();
  const parseJson = scope.getDefaultJsonParser('error', 'error');
  scope.addContentTypeParser('application/json', { parseAs: 'string', bodyLimit: MAX_OPTION_BYTES }, parseJson);
  scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: maxBytes }, (_, body, done) => done(null, body));
  const limits = { fileSize: maxBytes, parts: MAX_FIELDS, fieldSize: MAX_OPTION_BYTES / 100 };
  await scope.register(multipart, { limits });
}

async function readForm(request: FastifyRequest): Promise<Parts> {
  const fields = new Map<string, unknown>();
  let file: Uint8Array | undefined;
  for await (const part of request.parts()) {
    if (part.type === 'file') {
      if (file) throw new Problem('BAD_REQUEST', 'Send one file in each request.');
      file = await part.toBuffer();
    } else if (part.valueTruncated) {
      throw new Problem('TOO_LARGE', 'A form field is too long. A file must be sent as a file, with a file name.');
    } else {
      const { fieldname, value } = part;
      fields.set(fieldname, fields.has(fieldname) ? [fields.get(fieldname), value].flat() : value);
    }
  }
  return { file, fields: Object.fromEntries(fields) };
}

async function readParts(request: FastifyRequest): Promise<Parts> {
  if (request.isMultipart()) {
    // The form parser's errors have no status.
    return readForm(request).catch((error) => {
      throw error instanceof Problem ? error : Object.assign(error, { statusCode: error.statusCode ?? 400 });
    });
  }
  const { body = {} } = request;
  if (body instanceof Uint8Array) return { file: body, fields: {} };
  if (typeof body === 'object' && !Array.isArray(body)) return { fields: { ...body } };
  throw new Problem('BAD_REQUEST', 'A JSON body must be an object, such as {"url": "https://..."}.');
}

function sourceOf(file: Uint8Array | undefined, url: unknown): Submission['source'] {
  if (url === undefined) {
    if (file?.length) return file;
    throw new PdfxError('EMPTY_FILE', 'Send a PDF as the body or as a form file, or give a url.');
  }
  if (file?.length) throw new Problem('BAD_REQUEST', 'Send a file or a url, not both.');
  // The library would take any other string for a path.
  if (typeof url === 'string' && isRemote(url)) return url;
  throw new PdfxError('URL_REFUSED', 'Only http and https URLs can be fetched.');
}

function withinLimits(options: Options, config: Config): Options {
  const most = { ...config, pageTimeout: config.pageTimeout ?? PAGE_SECONDS };
  const limits = (['maxBytes', 'maxPages', 'timeout', 'pageTimeout'] as const).map((name) => {
    const limit = options[name] ?? config[name];
    if (limit !== undefined && limit > most[name])
      throw new Problem('FORBIDDEN', `${name} can be at most ${most[name]} on this server.`);
    return [name, limit];
  });
  return { ...options, ...Object.fromEntries(limits) };
}

/** Refuses a request that would see personal data, or else logs it with `what` it asked for. */
export function allowPersonalData(request: FastifyRequest, config: Config, what: object): void {
  if (!config.allowUnredacted) {
    throw new Problem(
      'FORBIDDEN',
      'This server always redacts: pii, keepTerms and keepPictures need PDFX_ALLOW_UNREDACTED.',
    );
  }
  // The record of who saw personal data is written at any log level.
  const audit = request.log.child({}, { level: 'warn' });
  const key = config.apiKeys.length > 0 ? keyName(keyOf(request)) : undefined;
  audit.warn({ key, address: request.ip, ...what }, 'A request relaxed redaction.');
}

function applyPolicy(asked: Options, request: FastifyRequest, config: Config): Options {
  const options = withinLimits({ ...asked, pii: asked.pii ?? 'redact' }, config);
  if (options.ocrEngine === 'mistral' && !config.allowMistral) {
    throw new Problem('FORBIDDEN', 'This server sends no pages to Mistral (PDFX_ALLOW_MISTRAL).');
  }
  const { pii, keepTerms = [], keepPictures } = options;
  if (pii !== 'redact' || keepTerms.length > 0 || keepPictures)
    allowPersonalData(request, config, { pii, keptTerms: keepTerms.length, keepPictures });
  return options;
}

/** Options come from the query string, and from the form or JSON body, which wins. */
export async function readSubmission(request: FastifyRequest, config: Config): Promise<Submission> {
  const { file, fields } = await readParts(request);
  const { url, ...given } = { ...(request.query as Record<string, unknown>), ...fields };
  return { source: sourceOf(file, url), options: applyPolicy(parseTextOptions(given), request, config) };
}
