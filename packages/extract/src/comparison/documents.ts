import {
  type Block,
  type Document,
  deriveResult,
  documentsOf,
  type Outline,
  type PageSummary,
  type PiiStage,
  type Result,
  toPdfxError,
} from '@pdfx/core/internal';
import { createStructureFinder, detectStructure, type StructureOptions } from '@pdfx/structure';

type Parts = Omit<Document, 'outline'>;

const unsearched = (redacted: boolean): Document['pii'] => ({ policy: 'off', redacted, findings: [] });

function documentOf(parts: Parts, options: StructureOptions): Document {
  let outline: Outline | undefined;
  return {
    ...parts,
    // Found on first use: without a reason to redact, it is not needed.
    get outline() {
      outline ??= createStructureFinder(options).find(parts.blocks);
      return outline;
    },
  };
}

/** A plain text, in which form feeds mark pages, as a result. */
export function resultOfText(text: string, options: StructureOptions): Result {
  const blocks: Block[] = detectStructure(text, options).blocks;
  const page = {
    source: 'text-layer',
    reason: 'text',
    confidence: 100,
    width: 0,
    height: 0,
    precision: 'page',
    links: [],
  };
  const pages = text.split('\f').map((_, index) => ({ ...page, pageNum: index + 1 }) as PageSummary);
  const none = { title: null, author: null, subject: null, keywords: null, created: null, modified: null };
  const info = {
    metadata: { ...none, pages: pages.length, encrypted: false },
    bookmarks: [],
    formFields: [],
    pageLabels: [],
    warnings: [],
  };
  return deriveResult(documentOf({ info, pages, blocks, pii: unsearched(false), warnings: [] }, options));
}

/** What a result was derived from. Every string that was derived is left behind, to be derived again. */
function partsOf({ metadata, bookmarks, formFields, pages, blocks, pii, warnings }: Result): Parts {
  const labels = new Map(pages.map(({ pageNum, label }) => [pageNum, label]));
  const pageLabels = Array.from({ length: pages.at(-1)?.pageNum ?? 0 }, (_, index) => labels.get(index + 1) ?? '');
  return {
    info: { metadata, bookmarks, formFields, pageLabels, warnings: [] },
    pages: pages.map(({ text: _text, headings: _headings, label: _label, language: _language, ...summary }) => summary),
    blocks,
    pii: unsearched(pii.redacted),
    warnings,
  };
}

/** The file, with only the names of its attachments, and then each that was read. */
function documentsIn(result: Result, options: StructureOptions): Document[] {
  const attachments = result.attachments?.map(({ document: _document, ...listed }) => listed);
  const attached = documentsOf(result).slice(1);
  return [
    documentOf({ ...partsOf(result), ...(attachments && { attachments }) }, options),
    ...attached.map(({ document }) => documentOf(partsOf(document), options)),
  ];
}

/** Takes the file's documents off the start of `redacted`. */
function resultOf(original: Result, redacted: Document[]): Result {
  const own = redacted.shift()!;
  const attachments = own.attachments?.map((listed) =>
    listed.unread ? listed : { ...listed, document: redacted.shift()! },
  );
  const names = new Map(original.attachments?.map(({ name }, index) => [name, attachments![index]!.name]));
  const warnings = own.warnings.map((warning) =>
    warning.attachment ? { ...warning, attachment: names.get(warning.attachment) } : warning,
  );
  return deriveResult({ ...own, warnings, ...(attachments && { attachments }) });
}

/** Searches the results as one text, so that each value has one placeholder in all of them, and goes from all or none. */
export async function redactTogether(
  results: readonly Result[],
  stage: PiiStage,
  options: StructureOptions,
): Promise<Result[]> {
  const documents = results.flatMap((result) => documentsIn(result, options));
  const redacted = await stage.applyTogether!(documents).catch((cause) =>
    Promise.reject(toPdfxError(cause, 'REDACTION_FAILED', 'The search for personal data failed')),
  );
  if (redacted[0] === documents[0]) return [...results];
  return results.map((result) => resultOf(result, redacted));
}
