import { serve } from '@pdfx/core/threads';
import { type PiiMap, type PiiOptions, redact, restore } from '@pdfx/extract/pii';

export type TextTask = { text: string } & ({ redact: PiiOptions } | { restore: PiiMap });

/** Gives JSON, which is written here to keep the server's own thread free. */
async function runTextTask(task: TextTask): Promise<string> {
  const value = 'redact' in task ? await redact(task.text, task.redact) : { text: restore(task.text, task.restore) };
  return JSON.stringify(value);
}

serve(runTextTask, 'REDACTION_FAILED', 'The text could not be processed');
