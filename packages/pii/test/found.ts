import { findPii } from '../src/index.ts';

/** Each finding as "KIND value". */
export async function found(text, options) {
  return (await findPii(text, options)).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);
}

/** A sentence with each value but names between ⟦ and ⟧, wherever it had such marks before. */
export async function marked(sentence) {
  const text = sentence.replace(/[⟦⟧]/g, '');
  const findings = (await findPii(text)).filter(({ kind }) => kind !== 'PERSON');
  return findings.reduceRight(
    (written, { start, end }) => `${written.slice(0, start)}⟦${written.slice(start, end)}⟧${written.slice(end)}`,
    text,
  );
}
