import { type Box, type OcrGap, type OcrReading, plainStyle, readSpan, type Span } from '@pdfx/core/internal';
import type { MistralPage } from './client.ts';
import { markOf, markPictures, takeMarks } from './pictures.ts';
import { piecesOf } from './pieces.ts';

/** Markdown with the place where it stands. */
interface Region {
  markdown: string;
  box: Box;
  confidence: number;
  /** What its paragraphs are. */
  role: string;
  /** The id of the image that it is. */
  imageId?: string;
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

type Corners = Pick<MistralPage['images'][number], 'topLeftX' | 'topLeftY' | 'bottomRightX' | 'bottomRightY'>;

function boxOf(corners: Corners | undefined, { dimensions }: MistralPage, size: PageSize): Box | undefined {
  const { topLeftX, topLeftY, bottomRightX, bottomRightY } = corners ?? {};
  if (!dimensions?.width || topLeftX == null || topLeftY == null || bottomRightX == null || bottomRightY == null)
    return undefined;
  const [scaleX, scaleY] = [size.width / dimensions.width, size.height / dimensions.height];
  return { x0: topLeftX * scaleX, y0: topLeftY * scaleY, x1: bottomRightX * scaleX, y1: bottomRightY * scaleY };
}

function blockRegions(page: MistralPage, size: PageSize, confidence: number): Region[] | undefined {
  const { blocks, dimensions } = page;
  // A block of a type that the SDK does not know has no content here, while the page's Markdown has it.
  if (!blocks?.length || !dimensions?.width || !blocks.every((block) => 'content' in block)) return undefined;
  return (blocks as MistralBlock[]).map((block) => {
    const table = 'tableId' in block ? page.tables?.find(({ id }) => id === block.tableId) : undefined;
    return {
      markdown: table?.content ?? block.content,
      box: boxOf(block, page, size)!,
      confidence: percent(block.confidenceScores?.averageContentConfidenceScore, confidence),
      role: ROLES[block.type] ?? 'P',
      imageId: 'imageId' in block ? block.imageId : undefined,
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

/** Gives the regions a mark for each picture, and the box of each picture where that is known. */
function withMarks(regions: readonly Region[], page: MistralPage, size: PageSize): [Region[], (Box | undefined)[]] {
  const unplaced = new Map(page.images.map((image) => [image.id, boxOf(image, page, size)]));
  const boxes: (Box | undefined)[] = [];
  const marked = regions.map((region) => {
    const numberOf = (id: string): number => {
      boxes.push(unplaced.get(id) ?? (region.imageId === undefined ? undefined : region.box));
      unplaced.delete(id);
      return boxes.length - 1;
    };
    const before = boxes.length;
    const markdown = markPictures(withTables(region.markdown, page), numberOf);
    const isUnmarked = region.imageId !== undefined && boxes.length === before;
    return { ...region, markdown: isUnmarked ? `${markOf(numberOf(region.imageId!))}\n\n${markdown}` : markdown };
  });
  const last = { ...regions.at(-1)!, role: 'P' };
  for (const box of unplaced.values())
    marked.push({ ...last, box: box ?? last.box, markdown: markOf(boxes.push(box) - 1) });
  return [marked, boxes];
}

/** Turns the service's page into our geometry. Words have no boxes, so a span is a paragraph or a cell. */
export function toReading(page: MistralPage, size: PageSize): OcrReading {
  const pageConfidence = percent(page.confidenceScores?.averagePageConfidenceScore, UNSCORED);
  const blocks = blockRegions(page, size, pageConfidence);
  const [regions, pictures] = withMarks(blocks ?? pageRegions(page, size, pageConfidence), page, size);
  const spans: Span[] = [];
  const gaps: OcrGap[] = [];
  let table = -1;
  for (const region of regions) {
    let inTable = false;
    for (const { role, text: marked, cell } of piecesOf(region.markdown)) {
      if (cell && (!inTable || cell.row + cell.column === 0)) table++;
      inTable = cell !== undefined;
      const tag = cell ? { role, cell: { ...cell, table } } : { role: role === 'P' ? region.role : role };
      const { box, confidence } = region;
      const { text, marks } = takeMarks(marked);
      for (const { picture, offset } of marks) gaps.push({ box: pictures[picture], span: spans.length, offset });
      spans.push(readSpan(box, { text, baseline: box.y1, style: STYLE, order: spans.length, confidence, tag }));
    }
  }
  // The service also answers with nothing when it gives up on a page.
  if (gaps.length === 0 && !spans.some(({ text }) => text)) gaps.push({ span: 0, offset: 0 });
  return { spans, gaps, rules: [], precision: blocks ? 'block' : 'page', confidence: pageConfidence };
}
