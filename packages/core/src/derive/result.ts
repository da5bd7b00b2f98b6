import { extended, mapLazily } from '../lists.ts';
import { type Block, isBody } from '../model/block.ts';
import { boundsOf, type PageBox } from '../model/box.ts';
import type { Document, PiiFinding } from '../model/document.ts';
import type { Result, ResultBlock, ResultFinding, ResultPage } from '../model/result.ts';
import { columnBoxes, lineBoxes } from '../text/page-map.ts';
import { derivePages } from './pages.ts';
import { extractionMode, qualityRating } from './quality.ts';
import { rangePage } from './ranges.ts';
import { completeStructure, deriveStructureInParts, type StructureInParts } from './structure.ts';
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
  if (!range) return extended(finding, { page: null, boxes: [] });
  const boxes = lineBoxes(blocks[range.block]!, range.start, range.end);
  return extended(finding, { page: rangePage(blocks, range), boxes });
}

const PARAGRAPH_GAP = '\n\n';

/** A text that is not yet one string. */
export class Paragraphs {
  readonly texts: readonly string[];
  readonly gap: string = PARAGRAPH_GAP;

  constructor(texts: readonly string[]) {
    this.texts = texts;
  }
}

/** A result whose largest fields are derived as they are written. */
export interface ResultInParts extends Omit<Result, 'fullText' | 'pages' | 'blocks' | 'structure'> {
  fullText: Paragraphs;
  pages: Iterable<ResultPage>;
  structure: StructureInParts;
  blocks: Iterable<ResultBlock>;
}

const complete = (result: ResultInParts): Result => ({
  ...result,
  fullText: result.fullText.texts.join(PARAGRAPH_GAP),
  pages: [...result.pages],
  blocks: [...result.blocks],
  structure: completeStructure(result.structure),
});

function deriveOwn(document: Document): ResultInParts {
  const { info, blocks, pii, warnings } = document;
  const structure = deriveStructureInParts(blocks, document.outline);
  const { pages, bilingualSections, language } = derivePages(document, structure.headings);
  const textLayerPresent = document.pages.some((page) => page.source === 'text-layer' && page.reason !== 'blank');
  return {
    schemaVersion: 1,
    metadata: { ...info.metadata, language, textLayerPresent },
    fullText: new Paragraphs(blocks.filter(isBody).map((block) => block.text)),
    pages,
    blocks: mapLazily(blocks, (block) => extended(block, { boxes: blockBoxes(block) })),
    structure,
    bookmarks: info.bookmarks,
    formFields: info.formFields,
    bilingualSections,
    pii: { ...pii, findings: pii.findings.map((finding) => placeFinding(blocks, finding)) },
    extractionMode: extractionMode(document.pages),
    qualityRating: qualityRating(document),
    warnings,
  };
}

/** Every string of the result is read out of the document here, after redaction. */
export function deriveInParts(document: Document): ResultInParts {
  const file = withStructureWarnings(document);
  const own = deriveOwn(file);
  if (!file.attachments) return own;
  const attachments = file.attachments.map(({ document, ...listed }) =>
    document ? { ...listed, document: complete(deriveOwn(document)) } : listed,
  );
  const texts = attachments.map((attachment) => ('document' in attachment ? attachment.document.fullText : ''));
  return {
    ...own,
    // A program that knows nothing of attachments must not take a portfolio's cover for all of it.
    fullText: new Paragraphs([...own.fullText.texts, ...texts.filter(Boolean)]),
    extractionMode: extractionMode(allPages(file)),
    qualityRating: wholeRating(file),
    attachments,
  };
}

export const deriveResult = (document: Document): Result => complete(deriveInParts(document));
