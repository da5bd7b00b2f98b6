/** The part of a comparison that runs on a thread. */
import { type Comparison, type Result, type Warning, worstRating } from '@pdfx/core/internal';
import { comparisonToHtml, comparisonToMarkdown } from '@pdfx/formats';
import { type ComparisonDraft, draftComparison } from '@pdfx/formats/review';
import { encodePieces } from '../encode.ts';
import { FIRST_SUFFIXES } from '../formats.ts';
import type { Comparing, Host, Job } from '../job/job.ts';
import type { Conversion, EncodedFile } from '../output.ts';
import { piiStage } from '../stages.ts';
import { redactTogether, resultOfText } from './documents.ts';
import type { ComparisonFormat } from './formats.ts';
import type { Compared, ReadVersion } from './versions.ts';

const WRITERS: Record<ComparisonFormat, (comparison: Comparison) => string> = {
  markdown: comparisonToMarkdown,
  json: (comparison) => `${JSON.stringify(comparison)}\n`,
  html: comparisonToHtml,
};

const REDACTED_BEFORE: Warning = {
  code: 'PII_REDACTED',
  message: 'It was redacted before the comparison. Unless both versions shared a map, a placeholder can hide a change.',
};

const withCaveat = (version: ReadVersion): ReadVersion =>
  typeof version !== 'string' && version.pii.redacted
    ? { ...version, warnings: [...version.warnings, REDACTED_BEFORE] }
    : version;

/** The versions as results, redacted together if the job's options say so. */
export async function resultsOf(versions: readonly ReadVersion[], job: Job, host: Host): Promise<Result[]> {
  const options = { languages: job.settings.languages };
  const results = versions.map((version) => (typeof version === 'string' ? resultOfText(version, options) : version));
  // As for Markdown, nobody reads the findings.
  const stage = piiStage({ ...job, output: 'conversion', options: { ...job.options, format: 'markdown' } }, host);
  return stage ? redactTogether(results, stage, options) : results;
}

export async function compareVersions(
  { versions, format }: Comparing,
  job: Job,
  host: Host,
): Promise<Compared | ComparisonDraft | Conversion<EncodedFile>> {
  const options = { languages: job.settings.languages };
  const [before, after] = (await resultsOf(versions.map(withCaveat), job, host)) as [Result, Result];
  const { compare } = await import('@pdfx/compare');
  const comparison = compare(before, after, options);
  if (!format) return { comparison, before, after };
  if (format === 'review') return draftComparison(comparison, before, after);
  return {
    files: [{ suffix: FIRST_SUFFIXES[format], bytes: encodePieces([WRITERS[format](comparison)]) }],
    pages: before.pages.length + after.pages.length,
    qualityRating: worstRating([before.qualityRating, after.qualityRating]),
    warnings: comparison.warnings ?? [],
  };
}
