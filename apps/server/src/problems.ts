import { STATUS_CODES } from 'node:http';
import { type ErrorCode, isPdfxError } from '@pdfx/extract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

type ServerCode =
  | 'BAD_REQUEST'
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'UPLOAD_TIMEOUT'
  | 'BUSY'
  | 'UNAVAILABLE'
  | 'JOBS_DISABLED'
  | 'JOB_NOT_DONE'
  | 'WORKER_DIED';

export type ProblemCode = ErrorCode | ServerCode;

/** A failure that only the server has. Like a `PdfxError`, it holds no document text and no secret. */
export class Problem extends Error {
  readonly code: ProblemCode;

  constructor(code: ProblemCode, message: string) {
    super(message);
    this.code = code;
  }
}

const CODES_BY_STATUS = {
  400: ['BAD_REQUEST', 'INVALID_OPTIONS', 'INVALID_MAP', 'INVALID_TEXT', 'EMPTY_FILE'],
  401: ['UNAUTHORIZED'],
  403: ['FORBIDDEN', 'URL_REFUSED'],
  404: ['NOT_FOUND'],
  408: ['UPLOAD_TIMEOUT'],
  409: ['JOB_NOT_DONE'],
  413: ['TOO_LARGE'],
  415: ['NOT_PDF'],
  422: [
    'DAMAGED_PDF',
    'PASSWORD_REQUIRED',
    'PASSWORD_INCORRECT',
    'XFA_ONLY',
    'TOO_MANY_PAGES',
    'LIMIT_EXCEEDED',
    'WORKER_DIED',
  ],
  499: ['ABORTED'],
  501: ['JOBS_DISABLED'],
  502: ['FETCH_FAILED', 'OCR_FAILED', 'OCR_AUTH', 'OCR_BAD_REQUEST', 'OCR_RATE_LIMITED'],
  503: ['BUSY', 'UNAVAILABLE'],
  504: ['TIMEOUT'],
} satisfies Record<number, ProblemCode[]>;

const STATUSES = new Map<string, number>(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)] as const)),
);
const RETRY_AFTER_SECONDS = 2;

/** Other libraries' messages can quote a body, a URL or a key, so none is passed on. */
export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (isPdfxError(error)) return new Problem(error.code, error.message);
  const { statusCode = 500, code, name } = error as Partial<FastifyError>;
  if (statusCode === 413) return new Problem('TOO_LARGE', 'The request is larger than this server accepts.');
  if (statusCode < 500) return new Problem('BAD_REQUEST', `The request cannot be read (${code ?? name}).`);
  return new Problem('INTERNAL', `The server failed (${code ?? name}).`);
}

/** RFC 9457, with our code. */
export interface ProblemDetails {
  type: string;
  title: string;
  status: number;
  code: ProblemCode;
  detail: string;
}

export function detailsOf({ code, message }: Problem): ProblemDetails {
  const status = STATUSES.get(code) ?? 500;
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Cancelled', status, code, detail: message };
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const details = detailsOf(toProblem(error));
  if (details.status === 500) request.log.error({ code: details.code }, details.detail);
  if (details.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  if (details.status === 401) reply.header('www-authenticate', 'Bearer');
  // A client that is cut off while it uploads sees a reset, not this answer. So the rest is read and dropped.
  reply.removeHeader('connection');
  request.raw.unpipe().resume();
  return reply.status(details.status).type('application/problem+json').send(details);
}
