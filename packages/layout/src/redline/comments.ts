import { type Block, type Line, type PageGeometry, TextBuilder, WordFlag } from '@pdfx/core/internal';
import { asideBlock } from '../furniture/aside.ts';
import { lineText } from '../text/write.ts';
import { patternTest } from '../vocabulary.ts';

/** How word processors open a balloon: "Commented [JS1]:", "Deleted:", "Moved up [1]:". */
const startsBalloon = patternTest((vocabulary) => {
  const words = vocabulary.topic('furniture');
  return `^(?:${words.phrases('commentWords')} ?\\[|${words.phrases('revisionWords')}(?: [^:]{0,12}\\])? ?:)`;
});
/** The share of the page's width that balloons take at its side. */
const BALLOON_MARGIN = 0.35;
/** In points: how far the lines of balloons are out of line with each other. */
const SLACK = 3;

const builder = new TextBuilder();

/** The notes that reviewers attached to the page. */
export function noteBlocks({ comments, pageNum }: PageGeometry): Block[] {
  return comments.flatMap((comment) => {
    const text = comment.text.replace(/\s+/g, ' ').trim();
    if (!text) return [];
    builder.word(text, pageNum, comment, WordFlag.LineStart);
    return { kind: 'comment', ...builder.build(), page: pageNum, language: 'und' };
  });
}

const opensBalloon = (line: Line): boolean => line.words.length > 1 && startsBalloon(lineText(line));

/** Takes out the balloons that Word prints in a margin of their own. */
export function takeBalloons(page: PageGeometry, lines: Line[]): { lines: Line[]; blocks: Block[] } {
  const margin = BALLOON_MARGIN * page.width;
  const found = lines.filter((line) => line.x0 > page.width - margin && opensBalloon(line));
  if (found.length === 0) return { lines, blocks: [] };
  const openers = new Set(found);
  const edge = found.reduce((least, line) => Math.min(least, line.x0), Infinity) - SLACK;
  if (lines.some((line) => line.x0 < edge && line.x1 > edge + SLACK)) return { lines, blocks: [] };
  const balloons: Line[][] = [];
  const rest = lines.filter((line) => {
    if (openers.has(line)) balloons.push([]);
    return line.x0 < edge || !balloons.at(-1)?.push(line);
  });
  return { lines: rest, blocks: balloons.map((balloon) => asideBlock('comment', balloon, page.pageNum)) };
}
