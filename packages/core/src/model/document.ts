import type { Warning } from '../warnings.ts';
import type { Attachment } from './attachments.ts';
import type { Block, TextRange } from './block.ts';
import type { Link, PageGeometry } from './geometry.ts';
import type { Outline } from './outline.ts';

export interface FileMetadata {
  title: string | null;
  author: string | null;
  subject: string | null;
  keywords: string | null;
  /** ISO 8601. */
  created: string | null;
  /** ISO 8601. */
  modified: string | null;
  /** All pages of the file, also when only some were asked for. */
  pages: number;
  encrypted: boolean;
}

export interface Bookmark {
  title: string;
  level: number;
  page: number | null;
}

export interface FormField {
  name: string;
  value: string;
  page: number | null;
}

/** What a file says about itself, apart from its pages. */
export interface FileInfo {
  metadata: FileMetadata;
  bookmarks: Bookmark[];
  formFields: FormField[];
  /** The printed label of each page, as far as any has one; '' for a page that has none. */
  pageLabels: string[];
  warnings: Warning[];
}

/** How a page was read. */
export interface PageSummary {
  pageNum: number;
  /** `text-layer`, the name of an OCR backend, or `unread`. */
  source: string;
  /** Why it has that source. */
  reason: string;
  /** From 0 to 100. */
  confidence: number;
  width: number;
  height: number;
  /** How fine its boxes are. */
  precision: PageGeometry['precision'];
  links: Link[];
}

export type PiiPolicy = 'auto' | 'off' | 'detect' | 'redact';

/** The kind and place of a piece of personal data, never its value. */
export interface PiiFinding {
  kind: string;
  /** Its place in `blocks`; absent when it stands elsewhere. */
  range?: TextRange;
  /** Where it stands when that is not a block, such as `metadata.author`. */
  field?: string;
  placeholder?: string;
}

export interface PiiReport {
  policy: PiiPolicy;
  redacted: boolean;
  findings: PiiFinding[];
}

/** A document between layout and the result. Its text is in `blocks`, `info`, the pages' links and the attachments' names, and nowhere else. */
export interface Document {
  info: FileInfo;
  pages: PageSummary[];
  blocks: Block[];
  outline: Outline;
  pii: PiiReport;
  warnings: Warning[];
  /** The stage for personal data gets only their names. Their documents are added after it. */
  attachments?: Attachment<Document>[];
}
