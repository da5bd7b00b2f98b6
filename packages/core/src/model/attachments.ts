import type { ErrorCode } from '../errors.ts';
import type { Warning } from '../warnings.ts';

/** A file within the file. */
export interface Attachment<Content> {
  /** Its file name, after those of the attachments that hold it, as in `annexes.pdf/prices.pdf`. */
  name: string;
  /** What was read of it. Its pages count from 1. */
  document?: Content;
  /** Why it was not read. */
  unread?: 'NOT_REQUESTED' | ErrorCode;
}

export interface NamedDocument<Content> {
  /** Absent for the file itself. */
  name?: string;
  document: Content;
}

interface Holder<Content> {
  attachments?: readonly Attachment<Content>[];
  warnings?: readonly Warning[];
}

/** The file itself and each attachment that was read. None has the warnings of another's pages. */
export function documentsOf<Content extends Holder<Content>>(file: Content): NamedDocument<Content>[] {
  const attached = file.attachments?.flatMap(({ name, document }) => (document ? { name, document } : [])) ?? [];
  if (attached.length === 0) return [{ document: file }];
  const warnings = file.warnings?.filter(({ attachment, code }) => !attachment || code === 'ATTACHMENT_UNREAD');
  return [
    { document: { ...file, attachments: file.attachments!.filter(({ unread }) => unread), warnings } },
    ...attached,
  ];
}
