import type { Warning } from '../warnings.ts';
import type { Attachment } from './attachments.ts';
import type { Block } from './block.ts';
import type { PageBox } from './box.ts';
import type { Bookmark, FileMetadata, FormField, PageSummary, PiiFinding, PiiReport } from './document.ts';
import type { Heading, Structure } from './structure.ts';

export interface ResultMetadata extends FileMetadata {
  language: string;
  textLayerPresent: boolean;
}

export interface ResultPage extends PageSummary {
  text: string;
  headings: Heading[];
  language: string;
  /** The page's printed label, where the file gives one. */
  label: string | null;
}

export interface ResultBlock extends Block {
  /** One for each page and column that it stands in. */
  boxes: PageBox[];
}

export interface ResultFinding extends PiiFinding {
  page: number | null;
  boxes: PageBox[];
}

export interface ResultPii extends PiiReport {
  findings: ResultFinding[];
}

export type QualityRating = 'excellent' | 'good' | 'marginal' | 'poor';

/** What an extraction gives. It is plain data, and the same after a trip through JSON. */
export interface Result {
  schemaVersion: 1;
  metadata: ResultMetadata;
  fullText: string;
  pages: ResultPage[];
  blocks: ResultBlock[];
  structure: Structure;
  bookmarks: Bookmark[];
  formFields: FormField[];
  bilingualSections: { language: string; pages: number[] }[];
  pii: ResultPii;
  extractionMode: 'text-layer' | 'ocr' | 'hybrid';
  qualityRating: QualityRating;
  warnings: Warning[];
  /** The files within the file, nested ones too. Absent when it has none. */
  attachments?: Attachment<Result>[];
}
