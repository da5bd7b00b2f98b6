import { matchAt } from './characters.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * `signature` is a place to sign or the mark of one that was signed: "By:", "/s/". `signer` says who signs: "Name:",
 * "Title:". `date` also heads letters and pages, so it shows little by itself.
 */
export type SignatureField = 'signature' | 'signer' | 'date';

const compile = (vocabulary: Vocabulary): RegExp => {
  const [signing, dates, all] = (['signingFields', 'dateFields', 'signatureFields'] as const).map((name) =>
    vocabulary.any(name),
  );
  return new RegExp(`(?:(${signing})|(${dates})|${all}) ?(?::|_|(?=/s/))|(/s/)`, 'iy');
};

/** The field of a signature block that starts at an offset: its name and then a colon, a blank or a signature. */
export function signatureFieldAt(text: string, at: number, vocabulary: Vocabulary): SignatureField | undefined {
  const match = matchAt(vocabulary.compiled(compile), text, at);
  if (!match) return undefined;
  const [, signing, date, mark] = match;
  return signing || mark ? 'signature' : date ? 'date' : 'signer';
}

/** Whether a text starts with a field that only a signer fills, or holds the mark of a signature. */
export const isSignatureLine = (text: string, vocabulary: Vocabulary): boolean =>
  /\/s\//i.test(text) || (signatureFieldAt(text, 0, vocabulary) ?? 'date') !== 'date';

/** The name of any field of a form: a word or two and a colon. */
const FIELD = /^[A-ZÀ-Ýء-ي][^\s:]{1,14}(?: [^\s:]{1,14})? ?:(?!\/\/)/;

/** Whether a text starts as a line of a form or a signature block does: "Name: ...". */
export const startsWithField = (text: string): boolean => FIELD.test(text);
