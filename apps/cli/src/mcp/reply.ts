import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { CallToolResult, ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { PdfxError, type Progress, toPdfxError } from '@pdfx/extract';

export type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** `done` only ever rises. */
export type Report = (done: number, total: number, message: string) => void;

export const inPages =
  (report: Report) =>
  ({ pagesDone, pagesTotal }: Progress): void =>
    report(pagesDone, pagesTotal, `Page ${pagesDone} of ${pagesTotal}`);

/** Clients cut or refuse an answer of 40,000 characters. This leaves room for the line that says how to go on. */
const PART_LENGTH = 39_000;

/** Parts end with a line where one ends in their second half. */
function partsOf(answer: string): string[] {
  const parts: string[] = [];
  let start = 0;
  while (answer.length - start > PART_LENGTH) {
    const window = answer.slice(start, start + PART_LENGTH).replace(/[\ud800-\udbff]$/, '');
    const cuts = ['\n', ' '].map((gap) => window.lastIndexOf(gap) + 1);
    parts.push(
      window.slice(
        0,
        cuts.find((cut) => cut > PART_LENGTH / 2),
      ),
    );
    start += parts.at(-1)!.length;
  }
  return [...parts, answer.slice(start)];
}

function partOf(answer: string, part: number): string {
  const parts = partsOf(answer);
  if (part > parts.length) throw new PdfxError('INVALID_OPTIONS', `The answer ends with part ${parts.length}.`);
  if (part === parts.length) return parts[part - 1]!;
  return `${parts[part - 1]}\n\n[Part ${part} of ${parts.length}. To go on, repeat this call with part: ${part + 1}.]`;
}

function reporterOf({ _meta, sendNotification }: Call): Report {
  const progressToken = _meta?.progressToken;
  let reported = 0;
  return (progress, total, message) => {
    if (progressToken === undefined || progress <= reported) return;
    reported = progress;
    sendNotification({ method: 'notifications/progress', params: { progressToken, progress, total, message } }).catch(
      () => {},
    );
  };
}

/** One part of a tool's answer, or its error. */
export async function reply(
  call: Call,
  part: number,
  answer: (report: Report) => Promise<string>,
): Promise<CallToolResult> {
  let isAnswered = false;
  const report = reporterOf(call);
  try {
    const text = await answer((...progress) => isAnswered || report(...progress));
    return { content: [{ type: 'text', text: partOf(text, part) }] };
  } catch (cause) {
    const { code, message } = toPdfxError(cause, 'INTERNAL', 'The tool failed');
    return { content: [{ type: 'text', text: `${code}: ${message}` }], isError: true };
  } finally {
    isAnswered = true;
  }
}
