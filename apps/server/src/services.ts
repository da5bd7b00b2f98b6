import type { Extractor } from '@pdfx/extract';
import type { Admission } from './admission.ts';
import type { Config } from './config.ts';
import type { Converter } from './conversion.ts';
import type { JobQueue } from './jobs/queue.ts';
import type { Metrics } from './metrics.ts';

/** What the routes work with. */
export interface Services {
  config: Config;
  admission: Admission;
  extractor: Extractor;
  convert: Converter;
  metrics: Metrics;
  jobs: JobQueue | undefined;
}
