export type ErrorCode =
  | 'INVALID_OPTIONS'
  | 'FILE_NOT_FOUND'
  | 'FILE_UNREADABLE'
  | 'EMPTY_FILE'
  | 'NOT_PDF'
  | 'DAMAGED_PDF'
  | 'PASSWORD_REQUIRED'
  | 'PASSWORD_INCORRECT'
  | 'XFA_ONLY'
  | 'TOO_LARGE'
  | 'TOO_MANY_PAGES'
  | 'LIMIT_EXCEEDED'
  | 'TIMEOUT'
  | 'ABORTED'
  | 'FETCH_FAILED'
  | 'URL_REFUSED'
  | 'OCR_FAILED'
  | 'OCR_AUTH'
  | 'OCR_BAD_REQUEST'
  | 'OCR_RATE_LIMITED'
  | 'REDACTION_FAILED'
  | 'INVALID_MAP'
  | 'INVALID_TEXT'
  | 'OUTPUT_FAILED'
  | 'INTERNAL';

/** A failure with a stable code and a one-line message that holds no document text and no secret. */
export class PdfxError extends Error {
  override readonly name = 'PdfxError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** By name, since a bundle can hold its own copy of the class. */
export const isPdfxError = (error: unknown): error is PdfxError => error instanceof Error && error.name === 'PdfxError';

/** Another library's message can quote the document, so only the kind of its error is kept. */
export function toPdfxError(error: unknown, code: ErrorCode, message: string): PdfxError {
  if (isPdfxError(error)) return error;
  return new PdfxError(code, error instanceof Error ? `${message} (${error.name}).` : `${message}.`);
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortError(signal);
}

export const abortError = (signal: AbortSignal): PdfxError =>
  isPdfxError(signal.reason) ? signal.reason : new PdfxError('ABORTED', 'The extraction was cancelled.');
