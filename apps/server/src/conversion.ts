import { withinDeadline } from '@pdfx/core/internal';
import {
  type AbstractFormat,
  type Conversion,
  type Extractor,
  type Format,
  joinFiles,
  PdfxError,
  type Progress,
} from '@pdfx/extract';
import type { FastifyReply } from 'fastify';
import { convertAbstracts } from './abstracts.ts';
import type { Config } from './config.ts';
import { openPages } from './kept-pages.ts';
import type { Submission } from './submission.ts';

/** What is known of an output without its text. */
export interface Summary extends Omit<Conversion, 'files'> {
  format: Format | AbstractFormat;
}

export interface Output {
  summary: Summary;
  content: string | Uint8Array;
}

export type Converter = (
  submission: Submission,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
) => Promise<Output>;

export const MEDIA_TYPES: Record<Summary['format'], string> = {
  markdown: 'text/markdown',
  json: 'application/json',
  text: 'text/plain',
  chunks: 'application/x-ndjson',
  csv: 'text/csv',
  html: 'text/html',
  pdf: 'application/pdf',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** Runs `work` with a signal that aborts at the deadline, or when `cancelled` does. */
export function withDeadline<T>(
  seconds: number,
  cancelled: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const late = (): PdfxError =>
    new PdfxError('TIMEOUT', `The work took more than the limit (timeout) of ${seconds} s.`);
  return withinDeadline({ seconds, late, signal: cancelled }, work);
}

/** The library's own `timeout` leaves out the wait for a thread, so the deadline is a signal instead. */
export function createConverter(extractor: Extractor, config: Config): Converter {
  const { allowPrivateUrls, langPath } = config;
  return async (submission, cancelled, onProgress) => {
    const {
      source,
      task,
      options: { timeout = config.timeout, ...options },
    } = submission;
    const keptPages = await openPages(submission);
    const { files, ...summary } = await withDeadline(timeout, cancelled, (signal) => {
      const all = { ...options, allowPrivateUrls, langPath, signal, onProgress };
      if (!task) return extractor.convert(source, { ...all, keptPages });
      if (task.name === 'abstract') return convertAbstracts(extractor, source, task, all);
      const after = { source, password: options.password };
      return extractor.convertComparison({ source: task.before, password: task.beforePassword }, after, {
        ...all,
        password: undefined,
      });
    });
    const format = task?.name === 'abstract' ? task.format : (options.format ?? 'markdown');
    return { summary: { ...summary, format }, content: joinFiles(files) };
  };
}

/** Most formats have no place for warnings, so their codes go in a header. */
export const sendOutput = (reply: FastifyReply, { summary, content }: Output): FastifyReply =>
  reply
    .type(MEDIA_TYPES[summary.format] + (['pdf', 'xlsx'].includes(summary.format) ? '' : '; charset=utf-8'))
    .header('pdfx-pages', summary.pages)
    .header('pdfx-quality', summary.qualityRating)
    .header('pdfx-warnings', [...new Set(summary.warnings.map(({ code }) => code))].join(', '))
    .send(content);
