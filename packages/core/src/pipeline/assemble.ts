import { toPdfxError } from '../errors.ts';
import type { Block } from '../model/block.ts';
import type { Document } from '../model/document.ts';
import { emptyOutline, type Outline } from '../model/outline.ts';
import { restoreSkew } from '../ocr/skew.ts';
import type { Warning } from '../warnings.ts';
import { type OpenAttachment, type Opened, type Part, partsOf } from './open.ts';
import type { ReadPage } from './pages.ts';
import type { PiiStage, Slots } from './slots.ts';

function headingsOnly(blocks: readonly Block[]): Outline {
  const headings = blocks.flatMap(({ kind, text, level = 1 }, block) =>
    kind === 'heading' ? [{ text: [{ block, start: 0, end: text.length }], level }] : [],
  );
  return { ...emptyOutline(), headings };
}

/** Takes the part's pages off the start of `unjoined`, so that their records can be freed. */
async function join({ layout, tables, structure }: Slots, part: Part, unjoined: ReadPage[]): Promise<Document> {
  const info = await part.file.info();
  part.file.forget?.();
  const pages = unjoined.splice(0, part.pages.length);
  const laidOut = pages.map((page) => page.laidOut);
  const { blocks, warnings, pageLabels = info.pageLabels } = layout.joinPages(laidOut, info, tables);
  restoreSkew(blocks, pages);
  const context = { bookmarks: info.bookmarks, isPartial: part.pages.length < part.file.pageCount };
  let outline: Outline | undefined;
  return {
    info: { ...info, pageLabels },
    pages: pages.map((page) => page.summary),
    blocks,
    // Found on first use: a caller that writes only text may never need it.
    get outline() {
      outline ??= structure?.find(blocks, context) ?? headingsOnly(blocks);
      return outline;
    },
    pii: { policy: 'off', redacted: false, findings: [] },
    warnings: [...info.warnings, ...pages.flatMap((page) => page.warnings), ...warnings],
  };
}

async function redact(pii: PiiStage | undefined, documents: Document[]): Promise<Document[]> {
  if (!pii) return documents;
  try {
    if (pii.applyTogether) return await pii.applyTogether(documents);
    const redacted: Document[] = [];
    for (const document of documents) redacted.push(await pii.apply(document));
    return redacted;
  } catch (cause) {
    throw toPdfxError(cause, 'REDACTION_FAILED', 'The search for personal data failed');
  }
}

/** The names come from the redacted file, so this follows redaction. */
function withAttachments(own: Document, attached: Document[], opened: readonly OpenAttachment[]): Document {
  const documents = attached.values();
  const attachments = own.attachments!.map((attachment) =>
    attachment.unread ? attachment : { ...attachment, document: documents.next().value! },
  );
  const warnings = attachments.flatMap(({ name: attachment, document }, index): Warning[] => {
    if (document) return document.warnings.map((warning) => ({ ...warning, attachment }));
    const message = `An attached file was not read. ${opened[index]!.message}`;
    return [{ code: 'ATTACHMENT_UNREAD', message, attachment }];
  });
  return { ...own, attachments, warnings: [...own.warnings, ...warnings] };
}

/** Empties `pages`, which holds those of all parts in order. */
export async function assemble(slots: Slots, opened: Opened, pages: ReadPage[]): Promise<Document> {
  const { attachments } = opened;
  const joined: Document[] = [];
  for (const part of partsOf(opened)) joined.push(await join(slots, part, pages));
  if (attachments.length === 0) return (await redact(slots.pii, joined))[0]!;
  joined[0]!.attachments = attachments.map(({ name, unread }) => (unread ? { name, unread } : { name }));
  const [redacted, ...attached] = await redact(slots.pii, joined);
  return withAttachments(redacted!, attached, attachments);
}
