import { settings } from './settings.ts';

/** Why some work failed. `file` is the place, among those that were sent, of the file that is to blame. */
export class Failure extends Error {
  readonly code: string;
  readonly file: number | undefined;

  constructor({ code, detail = '', file }: { code: string; detail?: string; file?: number }) {
    super(detail);
    this.code = code;
    this.file = file;
  }
}

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.floor(bytes / 1e3)} kB` : `${Math.floor(bytes / 1e5) / 10} MB`;
const lengthOf = (seconds: number): string =>
  seconds < 120 ? `${seconds} seconds` : `${Math.floor(seconds / 60)} minutes`;

/** The API's messages are for programmers. */
const WORDS: Record<string, (name: string, detail: string) => string> = {
  EMPTY_FILE: (name) => `${name} is empty. Save or download it again.`,
  TOO_LARGE: (name) => `${name} is too large. The limit is ${sizeOf(settings.maxBytes)}.`,
  TOO_MANY_PAGES: (name) => `${name} has too many pages. The limit is ${settings.maxPages.toLocaleString('en')}.`,
  NOT_PDF: (name, detail) =>
    `${name} is not a PDF${/: it is .*(?=\.)/.exec(detail) ?? ''}. Save it as a PDF, and try again.`,
  DAMAGED_PDF: (name) => `${name} is damaged, and cannot be read. Ask for another copy.`,
  XFA_ONLY: (name) => `${name} is a form that only Adobe Reader can show. Print it to a PDF there, and try again.`,
  PASSWORD_REQUIRED: (name) => `${name} is locked. Enter its password.`,
  PASSWORD_INCORRECT: (name) => `The password is wrong for ${name}.`,
  LIMIT_EXCEEDED: (name) => `${name} is too complex for this server to read.`,
  TIMEOUT: (name) => `${name} took too long. The limit is ${lengthOf(settings.timeout)}.`,
  UPLOAD_TIMEOUT: (name) => `${name} took too long to send.`,
  UNAUTHORIZED: () => 'Enter a valid API key.',
  FORBIDDEN: (_, detail) => detail,
  BUSY: () => 'The server is busy. Try again in a moment.',
  UNAVAILABLE: () => 'The server is not available. Try again in a moment.',
  UNREACHABLE: () => 'The server could not be reached, or the file has changed since it was chosen.',
};

export function inPlainWords({ code, message }: Failure, fileName: string): string {
  const name = `“${fileName}”`;
  return WORDS[code]?.(name, message) ?? `${name} could not be read, through a fault of the server.`;
}
