import { type Block, isBody } from '../model/block.ts';
import { boundsOf, type PageBox } from '../model/box.ts';
import type { Document, PiiFinding } from '../model/document.ts';
import type { Result, ResultFinding } from '../model/result.ts';
import { columnBoxes, lineBoxes } from '../text/page-map.ts';
import { derivePages } from './pages.ts';
import { extractionMode, qualityRating } from './quality.ts';
import { rangePage } from './ranges.ts';
import { deriveStructure } from './structure.ts';
import { allPages, wholeRating, withStructureWarnings } from './whole.ts';

function blockBoxes(block: Block): PageBox[] {
  if (!block.table) return columnBoxes(lineBoxes(block));
  const byPage = new Map<number, PageBox>();
  for (const { box } of block.table.cells) {
    byPage.set(box.page, { page: box.page, ...boundsOf([box, byPage.get(box.page) ?? box]) });
  }
  return [...byPage.values()];
}

function placeFinding(blocks: readonly Block[], finding: PiiFinding): ResultFinding {
  const { range } = finding;
  if (!range) return { ...finding, page: null, boxes: [] };
  return { ...finding, page: rangePage(blocks, range), boxes: lineBoxes(blocks[range.block]!, range.start, range.end) };
}

function deriveOwn(document: Document): Result {
  const { info, blocks, pii, warnings } = document;
  const structure = deriveStructure(blocks, document.outline);
  const { pages, bilingualSections, language } = derivePages(document, structure.headings);
  const textLayerPresent = pages.some((page) => page.source === 'text-layer' && page.reason !== 'blank');
  return {
    schemaVersion: 1,
    metadata: { ...info.metadata, language, textLayerPresent },
    fullText: blocks
      .filter(isBody)
      .map((block) => block.text)
      .join('\n\n'),
    pages,
    blocks: blocks.map((block) => ({ ...block, boxes: blockBoxes(block) })),
    structure,
    bookmarks: info.bookmarks,
    formFields: info.formFields,
    bilingualSections,
    pii: { ...pii, findings: pii.findings.map((finding) => placeFinding(blocks, finding)) },
    extractionMode: extractionMode(pages),
    qualityRating: qualityRating(document),
    warnings,
  };
}

/** Every string of the result is read out of the document here, after redaction. */
export function deriveResult(document: Document): Result {
  const file = withStructureWarnings(document);
  const own = deriveOwn(file);
  if (!file.attachments) return own;
  const attachments = file.attachments.map(({ document, ...listed }) =>
    document ? { ...listed, document: deriveOwn(document) } : listed,
  );
  const texts = [
    own.fullText,
    ...attachments.map((attachment) => 'document' in attachment && attachment.document.fullText),
  ];
  return {
    ...own,
    // A program that knows nothing of attachments must not take a portfolio's cover for all of it.
    fullText: texts.filter(Boolean).join('\n\n'),
    extractionMode: extractionMode(allPages(file)),
    qualityRating: wholeRating(file),
    attachments,
  };
}
