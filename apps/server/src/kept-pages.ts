/**
 * A correction reads the file again, and OCR takes seconds a page. The server keeps nothing, so the browser holds the
 * pages that were read. They are not redacted, so they are sealed with a key that never leaves this process.
 */
import { deserialize, serialize } from 'node:v8';
import type { ExtractOptions } from '@pdfx/extract';
import type { Submission } from './submission.ts';

type KeptPages = NonNullable<ExtractOptions['keptPages']>;

const { subtle } = crypto;
const IV_BYTES = 12;
const key = subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);

/** Pages open only for the file and the options that they were read with. */
async function cipherFor({ source, options }: Submission, iv: Uint8Array): Promise<AesGcmParams> {
  const { redactTerms: _redactTerms, keepTerms: _keepTerms, format: _format, ...reading } = options;
  const digest = await subtle.digest('SHA-256', source as BufferSource);
  const additionalData = Buffer.concat([new Uint8Array(digest), Buffer.from(JSON.stringify(reading))]);
  return { name: 'AES-GCM', iv: iv as BufferSource, additionalData };
}

/** Nothing for a file at a URL, where it can change. */
export async function sealPages(pages: KeptPages, submission: Submission): Promise<Buffer | undefined> {
  if (typeof submission.source === 'string') return undefined;
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  return Buffer.concat([
    iv,
    new Uint8Array(await subtle.encrypt(await cipherFor(submission, iv), await key, serialize(pages))),
  ]);
}

/** Pages that do not open, such as another server's, are read again. */
export async function openPages(submission: Submission): Promise<KeptPages> {
  const { sealedPages: sealed } = submission;
  if (!sealed) return new Map();
  try {
    const cipher = await cipherFor(submission, sealed.subarray(0, IV_BYTES));
    return deserialize(
      new Uint8Array(await subtle.decrypt(cipher, await key, sealed.subarray(IV_BYTES) as BufferSource)),
    );
  } catch {
    return new Map();
  }
}
