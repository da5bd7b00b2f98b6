import { sum, worstRating } from '@pdfx/core/internal';
import { type Conversion, type ExtractOptions, type Extractor, isPdfxError } from '@pdfx/extract';
import type { AbstractEntry } from '@pdfx/extract/abstract';
import type { AbstractTask, Upload } from './submission.ts';

/** A lone file's failure is the request's. Among several, it is a row of their table. */
export async function convertAbstracts(
  extractor: Extractor,
  source: Upload,
  { format, names, others }: AbstractTask,
  options: ExtractOptions,
): Promise<Conversion> {
  async function entryOf(upload: Upload, place: number): Promise<AbstractEntry> {
    const file = names[place]!;
    try {
      return { file, abstract: await extractor.abstract(upload, options) };
    } catch (error) {
      if (others.length === 0 || options.signal?.aborted || !isPdfxError(error)) throw error;
      return { file, error: { code: error.code, message: error.message } };
    }
  }
  const entries = await Promise.all([source, ...others].map(entryOf));
  const { writeAbstracts } = await import('@pdfx/extract/abstract');
  const abstracts = entries.flatMap((entry) => ('abstract' in entry ? entry.abstract : []));
  return {
    files: (await writeAbstracts(entries, format)).slice(0, 1),
    pages: sum(abstracts, ({ pages }) => pages),
    qualityRating: worstRating(entries.map((entry) => ('abstract' in entry ? entry.abstract.qualityRating : 'poor'))),
    warnings: abstracts.flatMap(({ warnings }) => warnings),
  };
}
