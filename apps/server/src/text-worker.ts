import { type Serving, serve } from '@pdfx/core/threads';
import { createRedactor, type PiiMap, type PiiOptions, restore } from '@pdfx/extract/pii';

export type TextTask = { text: string } & ({ redact: PiiOptions } | { restore: PiiMap });

/** A piece at a time: as objects and as one string, the findings of a large table would take several times the memory. */
async function redactionJson(text: string, options: PiiOptions): Promise<Blob> {
  const redactor = createRedactor(options);
  const inside = (value: unknown): string => JSON.stringify(value).slice(1, -1);
  const texts: Blob[] = [];
  const findings: Blob[] = [];
  for await (const piece of redactor.redact(text)) {
    texts.push(new Blob([inside(piece.text)]));
    if (piece.findings.length > 0) findings.push(new Blob([findings.length > 0 ? ',' : '', inside(piece.findings)]));
  }
  return new Blob([
    '{"text":"',
    ...texts,
    '","findings":[',
    ...findings,
    '],"map":',
    JSON.stringify(redactor.map),
    '}',
  ]);
}

/** Gives JSON, which is written here to keep the server's own thread free. */
async function runTextTask(task: TextTask, thread: Serving): Promise<ArrayBuffer> {
  const json =
    'redact' in task
      ? await redactionJson(task.text, task.redact)
      : new Blob([JSON.stringify({ text: restore(task.text, task.restore) })]);
  const bytes = await json.arrayBuffer();
  thread.transfer([bytes]);
  return bytes;
}

serve(runTextTask, 'REDACTION_FAILED', 'The text could not be processed');
