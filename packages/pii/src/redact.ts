import { PdfxError } from '@pdfx/core';
import type { PiiMap } from './map/map.ts';
import { applyEdits, LITERAL, Placeholders } from './map/placeholders.ts';
import { checkOptions } from './options.ts';
import type { Searched } from './search-text.ts';
import type { Finding, PiiOptions } from './types.ts';

export interface Redaction {
  text: string;
  /** Their offsets are into the text as it was given. */
  findings: (Finding & { placeholder: string })[];
  map: PiiMap;
}

/** Redacts any number of texts with one map, each in time that does not depend on the others. */
export interface Redactor {
  /** It grows with each text. */
  readonly map: PiiMap;
  /** The redacted text in pieces, so that a large one is never held with all its findings. */
  redact(text: string): AsyncGenerator<Omit<Redaction, 'map'>>;
}

function checkText(text: string): void {
  if (typeof text !== 'string') throw new PdfxError('INVALID_TEXT', 'The text must be a string.');
}

/** Loaded on first use: a PDF needs no CSV parser. */
async function* searchText(text: string, options: PiiOptions): AsyncGenerator<Searched> {
  yield* (await import('./search-text.ts')).searchText(text, options);
}

/** The personal data of a text, in order and without overlaps. */
export async function findPii(text: string, options: PiiOptions = {}): Promise<Finding[]> {
  checkText(text);
  checkOptions(options);
  const findings: Finding[] = [];
  for await (const passage of searchText(text, options)) {
    for (const match of passage.matches) {
      const start = passage.start + match.start;
      const { length } = text.slice(start, passage.start + match.end).trimEnd();
      findings.push({ kind: match.kind, start, end: start + length });
    }
  }
  return findings;
}

export function createRedactor(options: PiiOptions = {}): Redactor {
  checkOptions(options);
  const placeholders = new Placeholders(options.map);
  return {
    map: placeholders.map,
    async *redact(text) {
      checkText(text);
      placeholders.reserve(text);
      for await (const { start, end, matches } of searchText(text, options)) {
        const passage = text.slice(start, end);
        const edits = placeholders.replacements(passage, matches);
        const findings = edits
          .filter(({ kind }) => kind !== LITERAL)
          .map((edit) => ({
            kind: edit.kind,
            start: start + edit.start,
            end: start + edit.end,
            placeholder: edit.text,
          }));
        yield { text: applyEdits(passage, edits), findings };
      }
    },
  };
}

/** Replaces personal data with placeholders. A value that runs over lines gets one on each, so the lines stay. */
export async function redact(text: string, options: PiiOptions = {}): Promise<Redaction> {
  const redactor = createRedactor(options);
  const pieces: Omit<Redaction, 'map'>[] = [];
  for await (const piece of redactor.redact(text)) pieces.push(piece);
  return {
    text: pieces.map((piece) => piece.text).join(''),
    findings: pieces.flatMap((piece) => piece.findings),
    map: redactor.map,
  };
}
