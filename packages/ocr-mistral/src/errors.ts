import { type ErrorCode, PdfxError, toPdfxError } from '@pdfx/core';

/** What the SDK's errors hold when the service has answered. */
export interface Refusal {
  statusCode: number;
  body: string;
  headers: Headers;
}

export const isRefusal = (error: unknown): error is Refusal => error instanceof Error && 'statusCode' in error;

const MAX_DETAIL_LENGTH = 200;
/** URLs, which can carry a token, data URIs, and anything else too long to be a word. */
const NOT_PROSE = /\b(?:https?|data):\S+|\S{40,}/g;

function statedReason(body: string): unknown {
  try {
    const { message, detail = message?.detail } = JSON.parse(body);
    // A validation error lists each fault as `msg`, beside an `input` that echoes the request.
    return Array.isArray(detail) ? detail.map((fault) => fault.msg).join('; ') : (detail ?? message);
  } catch {
    return undefined;
  }
}

function detailOf(body: string, apiKey: string): string {
  const reason = statedReason(body);
  if (typeof reason !== 'string') return 'no reason was given';
  const detail = reason.replaceAll(apiKey, '…').replace(NOT_PROSE, '…').replace(/\s+/g, ' ');
  return detail.slice(0, MAX_DETAIL_LENGTH).replace(/\.$/, '');
}

const ACCOUNT_REFUSALS: Record<number, [ErrorCode, string]> = {
  401: ['OCR_AUTH', 'Invalid Mistral API key.'],
  402: ['OCR_FAILED', "Mistral OCR failed with status 402: check the account's billing."],
  403: ['OCR_FAILED', 'Mistral OCR failed with status 403: the key may not use it.'],
};

/** The error for a status that refuses the account, and so will refuse every page. */
export const accountError = (status: number): PdfxError | undefined =>
  ACCOUNT_REFUSALS[status] && new PdfxError(...ACCOUNT_REFUSALS[status]);

/** The SDK's own messages quote the whole answer, which can echo the document, so none of them is passed on. */
export function toOcrError(error: unknown, apiKey: string): PdfxError {
  if (!isRefusal(error)) return toPdfxError(error, 'OCR_FAILED', 'Mistral OCR could not be reached');
  switch (error.statusCode) {
    case 200:
      return new PdfxError('OCR_FAILED', 'Mistral OCR gave an answer that does not follow its schema.');
    case 400:
    case 422:
      return new PdfxError('OCR_BAD_REQUEST', `Bad request to Mistral OCR: ${detailOf(error.body, apiKey)}.`);
    case 429:
      return new PdfxError('OCR_RATE_LIMITED', 'Rate limit exceeded at Mistral OCR.');
    default:
      return (
        accountError(error.statusCode) ??
        new PdfxError('OCR_FAILED', `Mistral OCR failed with status ${error.statusCode}.`)
      );
  }
}
