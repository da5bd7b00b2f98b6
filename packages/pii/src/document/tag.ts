import { type Document, lineBoxes } from '@pdfx/core/internal';

const TAG_BYTES = 4;
/** About 10 ms and 4 MB for each document, and so for each guess at its values. */
const SCRYPT = { N: 2 ** 12, r: 8, p: 1 };

/**
 * A digest of the whole document, values included, so that two copies of a form do not share one.
 * It is short and slow, to be of little use for checking guesses at the values.
 */
export async function tagOf({ blocks, info }: Document, texts: readonly string[], hasValues: boolean): Promise<string> {
  const { createHash, scryptSync } = await import('node:crypto');
  const hash = createHash('sha256').update(JSON.stringify([info.metadata.created, info.metadata.modified, texts]));
  for (const block of blocks) hash.update(JSON.stringify(lineBoxes(block)));
  const digest = hash.digest();
  return (hasValues ? scryptSync(digest, 'pdfx tag', TAG_BYTES, SCRYPT) : digest).toString('hex', 0, TAG_BYTES);
}
