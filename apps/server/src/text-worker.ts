import { type ErrorCode, toPdfxError } from '@pdfx/extract';
import { type PiiMap, type PiiOptions, redact, restore } from '@pdfx/extract/pii';

export type TextTask = { text: string } & ({ redact: PiiOptions } | { restore: PiiMap });

/** An error loses its class between threads, so it travels as data. */
export type TextAnswer = { json: string } | { code: ErrorCode; message: string };

export default async function runTextTask(task: TextTask): Promise<TextAnswer> {
  try {
    const value = 'redact' in task ? await redact(task.text, task.redact) : { text: restore(task.text, task.restore) };
    return { json: JSON.stringify(value) };
  } catch (error) {
    const { code, message } = toPdfxError(error, 'REDACTION_FAILED', 'The text could not be processed');
    return { code, message };
  }
}
