import { type Box, type OcrReading, plainStyle, readSpan, type Span } from '@pdfx/core/internal';
import type { MistralPage } from './client.ts';
import { piecesOf } from './pieces.ts';

/** Markdown with the place where it stands. */
interface Region {
  markdown: string;
  box: Box;
  confidence: number;
  /** What its paragraphs are. */
  role: string;
}

type PageSize = { width: number; height: number };
type MistralBlock = Extract<NonNullable<MistralPage['blocks']>[number], { content: string }>;

/** For a model that gives no scores. It rates as `good`: nothing vouches for `excellent`. */
const UNSCORED = 85;

/** The service tells nothing of type, so every span has the style of ordinary text. */
const STYLE = plainStyle(11);

const ROLES: Record<string, string> = {
  title: 'H',
  caption: 'Caption',
  code: 'Code',
  header: 'Header',
  footer: 'Footer',
};

const percent = (score: number | null | undefined, otherwise: number): number =>
  typeof score === 'number' ? Math.round(Math.min(Math.max(score, 0), 1) * 100) : otherwise;

/** A table can stand apart from the Markdown, which then holds a link to it. */
const withTables = (markdown: string, { tables = [] }: MistralPage): string =>
  markdown.replace(/\[([^\][]{1,80})\]\(\1\)/g, (link, id) => {
    const table = tables.find((table) => table.id === id);
    return table ? `\n\n${table.content}\n\n` : link;
  });

function blockRegions(page: MistralPage, size: PageSize, confidence: number): Region[] | undefined {
  const { blocks, dimensions } = page;
  // A block of a type that the SDK does not know has no content here, while the page's Markdown has it.
  if (!blocks?.length || !dimensions?.width || !blocks.every((block) => 'content' in block)) return undefined;
  const scaleX = size.width / dimensions.width;
  const scaleY = size.height / dimensions.height;
  return (blocks as MistralBlock[]).map((block) => {
    const table = 'tableId' in block ? page.tables?.find(({ id }) => id === block.tableId) : undefined;
    return {
      markdown: table?.content ?? block.content,
      box: {
        x0: block.topLeftX * scaleX,
        y0: block.topLeftY * scaleY,
        x1: block.bottomRightX * scaleX,
        y1: block.bottomRightY * scaleY,
      },
      confidence: percent(block.confidenceScores?.averageContentConfidenceScore, confidence),
      role: ROLES[block.type] ?? 'P',
    };
  });
}

function pageRegions({ header, markdown, footer }: MistralPage, size: PageSize, confidence: number): Region[] {
  const box = { x0: 0, y0: 0, x1: size.width, y1: size.height };
  return [
    { markdown: header ?? '', box, confidence, role: 'Header' },
    { markdown, box, confidence, role: 'P' },
    { markdown: footer ?? '', box, confidence, role: 'Footer' },
  ];
}

/** Turns the service's page into our geometry. Words have no boxes, so a span is a paragraph or a cell. */
export function toReading(page: MistralPage, size: PageSize): OcrReading {
  const pageConfidence = percent(page.confidenceScores?.averagePageConfidenceScore, UNSCORED);
  const blocks = blockRegions(page, size, pageConfidence);
  const spans: Span[] = [];
  let table = -1;
  for (const region of blocks ?? pageRegions(page, size, pageConfidence)) {
    let inTable = false;
    for (const { role, text, cell } of piecesOf(withTables(region.markdown, page))) {
      if (cell && (!inTable || cell.row + cell.column === 0)) table++;
      inTable = cell !== undefined;
      const tag = cell ? { role, cell: { ...cell, table } } : { role: role === 'P' ? region.role : role };
      const { box, confidence } = region;
      spans.push(readSpan(box, { text, baseline: box.y1, style: STYLE, order: spans.length, confidence, tag }));
    }
  }
  return { spans, rules: [], precision: blocks ? 'block' : 'page', confidence: pageConfidence };
}
