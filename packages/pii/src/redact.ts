import { PdfxError } from '@pdfx/core';
import type { PiiMap } from './map/map.ts';
import { applyEdits, LITERAL, Placeholders } from './map/placeholders.ts';
import { checkOptions } from './options.ts';
import { search, survey } from './search.ts';
import { transcribeText } from './text/delimited.ts';

import type { Finding, Match, PiiOptions } from './types.ts';

export interface Redaction {
  text: string;
  /** Their offsets are into the text as it was given. */
  findings: (Finding & { placeholder: string })[];
  map: PiiMap;
}

async function searchText(text: string, options: PiiOptions): Promise<Match[]> {
  if (typeof text !== 'string') throw new PdfxError('INVALID_TEXT', 'The text must be a string.');
  checkOptions(options);
  const transcript = transcribeText(text);
  const matches = await search(await survey(transcript.text, options), options);
  return transcript.place(matches).get(0) ?? [];
}

/** The personal data of a text, in order and without overlaps. */
export async function findPii(text: string, options: PiiOptions = {}): Promise<Finding[]> {
  return (await searchText(text, options)).map(({ kind, start, end }) => ({
    kind,
    start,
    end: start + text.slice(start, end).trimEnd().length,
  }));
}

/** Replaces personal data with placeholders. A value that runs over lines gets one on each, so the lines stay. */
export async function redact(text: string, options: PiiOptions = {}): Promise<Redaction> {
  const matches = await searchText(text, options);
  const placeholders = new Placeholders([text], options.map);
  const edits = placeholders.replacements(text, matches);
  return {
    text: applyEdits(text, edits),
    findings: edits
      .filter(({ kind }) => kind !== LITERAL)
      .map(({ text, ...place }) => ({ ...place, placeholder: text })),
    map: placeholders.map,
  };
}
