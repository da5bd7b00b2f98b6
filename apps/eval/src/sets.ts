import { scoreAbstract } from './measures/abstract.ts';
import { scoreClauses } from './measures/clauses.ts';
import { scoreFacts } from './measures/facts.ts';
import { scoreGrids } from './measures/grids.ts';
import { scorePage } from './measures/page.ts';
import { scoreRedaction } from './measures/redaction.ts';
import type { Measure } from './measures/scores.ts';
import { scoreWords } from './measures/words.ts';

export type Part = 'tuning' | 'set aside';

/** A folder of the corpus, how pdfx is run on it, and how the output is scored. */
export interface CorpusSet {
  /** The set's name, unless two sets read one folder. */
  folder?: string;
  /** The endings of an input, of pdfx's output for it, and of its answer. */
  input: string;
  output: string;
  answer: string;
  command: string[];
  ocr: boolean;
  /** One measure; or one for each part, where each file is divided and no file is set aside whole. */
  measure: Measure | Record<Part, Measure>;
  /** Files whose names differ only in a final number are reported as a group. */
  grouped?: boolean;
}

type Run = Pick<CorpusSet, 'input' | 'output' | 'command' | 'ocr'>;

function reading(command: string, format: 'markdown' | 'json', ocr: 'off' | 'auto'): Run {
  const output = format === 'json' ? '.json' : '.md';
  return {
    input: '.pdf',
    output,
    command: [command, '--format', format, '--pii', 'off', '--ocr', ocr],
    ocr: ocr !== 'off',
  };
}

const markdown = (ocr: 'off' | 'auto'): Run => reading('extract', 'markdown', ocr);
const facts = (ocr: 'off' | 'auto'): CorpusSet => ({ ...markdown(ocr), answer: '.json', measure: scoreFacts });
const clauses = (ocr: 'off' | 'auto'): CorpusSet => ({
  ...reading('extract', 'json', ocr),
  answer: '.json',
  measure: scoreClauses,
});
const abstracts: CorpusSet = { ...reading('abstract', 'json', 'off'), answer: '.json', measure: scoreAbstract };
const redaction = { input: '.txt', output: '.txt', answer: '.json', command: ['redact'], ocr: false, grouped: true };

export const SETS: Record<string, CorpusSet> = {
  pages: { ...markdown('off'), answer: '.md', measure: scorePage },
  'pages-ocr': { ...markdown('auto'), folder: 'pages', answer: '.md', measure: scorePage },
  tables: { ...markdown('off'), answer: '.xml', measure: scoreGrids },
  columns: facts('off'),
  margins: facts('off'),
  cases: facts('auto'),
  reports: facts('auto'),
  'word-arabic': facts('auto'),
  arabic: { ...markdown('auto'), answer: '.md', measure: scoreWords },
  scans: { ...markdown('auto'), answer: '.txt', measure: scoreWords },
  contracts: clauses('off'),
  agreements: clauses('auto'),
  scanned: clauses('auto'),
  'laws-fr': clauses('off'),
  'laws-ar': clauses('auto'),
  cuad: abstracts,
  ndas: abstracts,
  pii: {
    ...redaction,
    measure: { tuning: scoreRedaction((i) => i % 2 === 0), 'set aside': scoreRedaction((i) => i % 2 === 1) },
  },
  'pii-legal': { ...redaction, measure: scoreRedaction() },
};
