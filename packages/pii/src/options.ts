import { PdfxError } from '@pdfx/core';
import { faultOfLanguages } from '@pdfx/languages';
import { CHECKSUMS } from './identifiers/checksums.ts';
import type { Finding, PiiOptions, Recogniser } from './types.ts';

const KIND = /^[A-Z]+(?:_[A-Z]+)*$/;
const invalid = (message: string): PdfxError => new PdfxError('INVALID_OPTIONS', message);
const isStrings = (list: unknown): boolean =>
  list === undefined || (Array.isArray(list) && list.every((item) => typeof item === 'string'));

function checkRecogniser({ kind, pattern, context, checksum }: Recogniser, index: number): void {
  const name = `recognisers[${index}]`;
  if (!KIND.test(kind)) throw invalid(`${name}.kind must be capitals and underscores, such as STAFF_ID.`);
  if (!isStrings(context)) throw invalid(`${name}.context must be a list of strings.`);
  if (checksum !== undefined && !Object.hasOwn(CHECKSUMS, checksum)) {
    throw invalid(`${name}.checksum must be one of ${Object.keys(CHECKSUMS).join(', ')}.`);
  }
  try {
    new RegExp(pattern.normalize());
  } catch {
    throw invalid(`${name}.pattern must be a string that holds a regular expression.`);
  }
}

export function checkOptions({ terms, keep, recognisers = [], languages = [] }: PiiOptions): void {
  const fault = faultOfLanguages(languages);
  if (fault) throw invalid(fault);
  if (!isStrings(terms) || !isStrings(keep)) throw invalid('terms and keep must be lists of strings.');
  if (!Array.isArray(recognisers)) throw invalid('recognisers must be a list.');
  recognisers.forEach(checkRecogniser);
}

/** A finding that cannot be applied would leave its value in the text, so it fails the redaction. */
export function checkDetected({ kind, start, end }: Finding, length: number): void {
  if (
    KIND.test(kind) &&
    Number.isInteger(start) &&
    Number.isInteger(end) &&
    start >= 0 &&
    start <= end &&
    end <= length
  )
    return;
  throw new PdfxError('REDACTION_FAILED', 'A detector must give a kind in capitals, and offsets within the text.');
}
