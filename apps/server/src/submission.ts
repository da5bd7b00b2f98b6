import multipart from '@fastify/multipart';
import { PAGE_SECONDS, sum } from '@pdfx/core/internal';
import {
  type AbstractFormat,
  isRemote,
  type Options,
  PdfxError,
  parseAbstractFormat,
  parseComparisonFormat,
  parseTextOptions,
} from '@pdfx/extract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { keyName, keyOf } from './access.ts';
import type { Config } from './config.ts';
import { Problem } from './problems.ts';

/** A file's bytes or its http(s) URL. */
export type Upload = Uint8Array | string;

/** What is asked for other than the file's text. The submission's own file is a comparison's later version. */
export type Task = CompareTask | AbstractTask;
export type CompareTask = { name: 'compare'; before: Upload; beforePassword?: string };
/** `names` are those of the submission's file and of the `others`, which share its table. */
export type AbstractTask = { name: 'abstract'; format: AbstractFormat; names: string[]; others: Uint8Array[] };

export const TASKS = ['extract', 'abstract', 'compare'] as const;

/** A file, with options that the operator allows. */
export interface Submission {
  source: Upload;
  options: Options;
  task?: Task;
  /** From the home page: what an earlier reading of the file gave it to hold. */
  sealedPages?: Uint8Array;
}

interface Parts extends Pick<Submission, 'sealedPages'> {
  files: [field: string, bytes: Uint8Array, fileName?: string][];
  fields: Record<string, unknown>;
}

/** Room for a URL and long lists of terms. */
const MAX_OPTION_BYTES = 1_000_000;
const MAX_FIELDS = 1000;
/** The most files in one request, by its route. Those of one table may have `maxBytes` between them. */
const MOST_FILES = { extract: 1, abstract: 200, compare: 2, job: 2 };

/** Any body that is not JSON or a form is the file, whatever type its client gave it. */
export async function acceptUploads(scope: FastifyInstance, { maxBytes }: Config): Promise<void> {
  scope.removeAllContentTypeParsers();
  const parseJson = scope.getDefaultJsonParser('error', 'error');
  scope.addContentTypeParser('application/json', { parseAs: 'string', bodyLimit: MAX_OPTION_BYTES }, parseJson);
  scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: maxBytes }, (_, body, done) => done(null, body));
  const limits = { fileSize: maxBytes, parts: MAX_FIELDS, fieldSize: MAX_OPTION_BYTES / 100 };
  await scope.register(multipart, { limits });
}

const tooManyFiles = (): Problem =>
  new Problem(
    'BAD_REQUEST',
    `Send one file in each request, two to compare them, or up to ${MOST_FILES.abstract} to /v1/abstract.`,
  );

async function readForm(request: FastifyRequest, mostFiles: number, maxBytes: number): Promise<Parts> {
  const fields = new Map<string, unknown>();
  const files: Parts['files'] = [];
  let sealedPages: Uint8Array | undefined;
  for await (const part of request.parts()) {
    if (part.type === 'file' && part.fieldname === 'sealedPages' && !sealedPages) {
      sealedPages = await part.toBuffer();
    } else if (part.type === 'file') {
      if (files.length === mostFiles) throw tooManyFiles();
      files.push([part.fieldname, await part.toBuffer(), part.filename]);
      if (mostFiles === MOST_FILES.abstract && sum(files, ([, bytes]) => bytes.length) > maxBytes)
        throw new Problem('TOO_LARGE', `Together, the files are larger than the limit of ${maxBytes} bytes.`);
    } else if (part.valueTruncated) {
      throw new Problem('TOO_LARGE', 'A form field is too long. A file must be sent as a file, with a file name.');
    } else {
      const { fieldname, value } = part;
      fields.set(fieldname, fields.has(fieldname) ? [fields.get(fieldname), value].flat() : value);
    }
  }
  return { files, fields: Object.fromEntries(fields), sealedPages };
}

async function readParts(request: FastifyRequest, mostFiles: number, maxBytes: number): Promise<Parts> {
  if (request.isMultipart()) {
    // The form parser's errors have no status.
    return readForm(request, mostFiles, maxBytes).catch((error) => {
      throw error instanceof Problem ? error : Object.assign(error, { statusCode: error.statusCode ?? 400 });
    });
  }
  const { body = {} } = request;
  if (body instanceof Uint8Array) return { files: [['file', body]], fields: {} };
  if (typeof body === 'object' && !Array.isArray(body)) return { files: [], fields: { ...body } };
  throw new Problem('BAD_REQUEST', 'A JSON body must be an object, such as {"url": "https://..."}.');
}

function sourceOf(file: Uint8Array | undefined, url: unknown): Upload {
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

type Asked = Omit<Submission, 'options'> & { given: Record<string, unknown> };

function askedOfOne({ files, fields: { url, ...given } }: Parts): Asked {
  if (files.length > 1) throw tooManyFiles();
  return { source: sourceOf(files[0]?.[1], url), given };
}

function askedOfAbstract({ files, fields: { url, format, ...given } }: Parts): Asked {
  const names = files.length > 0 ? files.map(([, , name]) => name || 'file') : ['file'];
  const others = files.slice(1).map(([, bytes]) => bytes);
  const task = { name: 'abstract', format: parseAbstractFormat(format), names, others } as const;
  // Among several, an empty file gets its row like any other failure.
  return { source: others.length > 0 && url === undefined ? files[0]![1] : sourceOf(files[0]?.[1], url), task, given };
}

/** Each version is the form file or the URL of its name. */
function askedOfTwo({ files, fields }: Parts): Asked {
  const { before, after, beforePassword = fields.password, afterPassword = fields.password, ...given } = fields;
  const versionOf = (name: string, url: unknown): Upload => {
    const file = files.find(([field]) => field === name)?.[1];
    if (file || url !== undefined) return sourceOf(file, url);
    throw new Problem('BAD_REQUEST', 'Send the two versions as form files or URLs named before and after.');
  };
  parseComparisonFormat(given.format);
  const task = {
    name: 'compare',
    before: versionOf('before', before),
    beforePassword: parseTextOptions({ password: beforePassword }).password,
  } as const;
  return { source: versionOf('after', after), task, given: { ...given, password: afterPassword } };
}

/**
 * Options come from the query string, and from the form or JSON body, which wins.
 * `fixed` is the task of the route. With null, the request names it.
 */
export async function readSubmission(
  request: FastifyRequest,
  config: Config,
  fixed: (typeof TASKS)[number] | null = 'extract',
): Promise<Submission> {
  const parts = await readParts(request, MOST_FILES[fixed ?? 'job'], config.maxBytes);
  const { task = fixed ?? 'extract', ...fields } = { ...(request.query as Record<string, unknown>), ...parts.fields };
  const allowed = fixed ? [fixed] : TASKS;
  if (!allowed.some((name) => name === task))
    throw new PdfxError('INVALID_OPTIONS', `task must be ${allowed.join(' or ')}.`);
  if (!fixed && task === 'abstract' && parts.files.length > 1) throw tooManyFiles();
  const read = { extract: askedOfOne, abstract: askedOfAbstract, compare: askedOfTwo }[task as (typeof TASKS)[number]];
  const { given, ...asked } = read({ ...parts, fields });
  return { ...asked, sealedPages: parts.sealedPages, options: applyPolicy(parseTextOptions(given), request, config) };
}
