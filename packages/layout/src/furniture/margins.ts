import { emptyGeometry, gather, type Line, median, type PageGeometry } from '@pdfx/core/internal';
import { isPageNumber, readPageNumber } from '../labels.ts';
import { lineText } from '../text/write.ts';
import { asideBlock, atEnd, type Furniture, type Side, type Unflowed } from './aside.ts';
import { fontOf, mayBeBody } from './body-like.ts';
import { edgeTextsAt, isParted } from './edge-text.ts';
import { furnitureScore } from './evidence.ts';
import { type BodyType, Candidate, depthOf } from './signs.ts';
import { kindAt } from './wording.ts';

/** A page may have a running footer, a page number and a download stamp, one inside the other. */
const MAX_LAYERS = 3;
/** As a share of the page's height: a small book printed on large paper has its page numbers this far in. */
const MAX_DEPTH = 0.27;

/** As a share of the page's width. */
const SIDE_MARGIN = 0.15;

function widestIn(lines: readonly Line[], size: number): Line | undefined {
  let widest: Line | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (Math.abs(line.size - size) < 0.5 && (!widest || line.x1 - line.x0 > widest.x1 - widest.x0)) widest = line;
  }
  return widest;
}

function bodyTypeOf(lines: readonly Line[]): BodyType {
  const widths = new Map<number, number>();
  const gaps: number[] = [];
  let size = 0;
  let width = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const gap = index > 0 ? line.baseline - lines[index - 1]!.baseline - line.size : 0;
    if (gap > 0) gaps.push(gap);
    width += line.x1 - line.x0;
    if (index + 1 < lines.length && lines[index + 1]!.size === line.size) continue;
    const key = Math.round(line.size * 2) / 2;
    width += widths.get(key) ?? 0;
    widths.set(key, width);
    if (width > (widths.get(size) ?? 0)) size = key;
    width = 0;
  }
  const widest = widestIn(lines, size);
  const font = widest ? fontOf(widest) : '';
  return { size: size || 1, leading: Math.min(median(gaps), 1.4 * size), font, x0: widest?.x0 ?? 0 };
}

function unflowed({ pageNum, width, height, scanLayer }: PageGeometry, lines: Line[]): Unflowed {
  return {
    page: { ...emptyGeometry(pageNum, width, height), scanLayer, spans: gather(lines, ({ words }) => words) },
    lines,
  };
}

function furnitureOf(candidate: Candidate, score: number): Furniture {
  const { edge, texts, page } = candidate;
  const blocks = edge.lines.map((line, index) => asideBlock(kindAt(edge.side, texts[index]!), [line], page.pageNum));
  // A lone number at the top left may head a paragraph.
  const isNumber = texts.every(isPageNumber) && isParted(edge) && (edge.side === 'bottom' || edge.x0 > page.width / 3);
  const body = isNumber ? undefined : unflowed(page, edge.lines);
  return { blocks, side: edge.side, score, body, mayBeBody: mayBeBody(candidate) };
}

function furnitureAt(
  side: Side,
  lines: readonly Line[],
  { page, body, rank }: Pick<Candidate, 'page' | 'body' | 'rank'>,
): Furniture | undefined {
  for (const edge of edgeTextsAt(side, lines)) {
    if (depthOf(edge, page) > MAX_DEPTH) continue;
    const candidate = new Candidate(edge, page, body, rank);
    const score = furnitureScore(candidate);
    if (score > 0) return furnitureOf(candidate, score);
  }
  return undefined;
}

/** A bare number at the side may count paragraphs, but one that says "page", or is tagged as furniture, does not. */
function isSideNumber(line: Line, { width }: PageGeometry): boolean {
  if (line.x1 > SIDE_MARGIN * width && line.x0 < (1 - SIDE_MARGIN) * width) return false;
  const number = readPageNumber(lineText(line));
  const role = line.words[0]!.tag?.role;
  return number !== undefined && (number.mark === 'word' || role === 'Header' || role === 'Footer');
}

/** Peels headers and footers off the page, from each edge inwards. */
export function takeMargins(page: PageGeometry, given: Line[]): { lines: Line[]; furniture: Furniture[] } {
  const body = bodyTypeOf(given);
  const atSide = given.filter((line) => isSideNumber(line, page));
  const numbers = atSide.length === 1 ? [asideBlock('page-number', atSide, page.pageNum)] : [];
  const furniture = atEnd(numbers);
  let lines = numbers.length > 0 ? given.filter((line) => line !== atSide[0]) : given;
  for (const side of ['bottom', 'top'] satisfies Side[]) {
    for (let rank = 0; rank < MAX_LAYERS; rank++) {
      const taken = furnitureAt(side, lines, { page, body, rank });
      if (!taken) break;
      if (side === 'top') furniture.push(taken);
      else furniture.unshift(taken);
      lines = side === 'top' ? lines.slice(taken.blocks.length) : lines.slice(0, -taken.blocks.length);
    }
  }
  return { lines, furniture };
}
