import { isLower, trimEnd, type Vocabulary } from '@pdfx/languages';
import { appendRange, indentOf, type Line, lineBefore, pageOf, rangeOf } from '../lines.ts';
import { lineEnding } from '../titles.ts';
import type { Node } from './model.ts';

/** What a line is, when it is not the text of a clause. */
export const Use = {
  Text: 0,
  /** A heading inside a clause, which goes on after it. */
  Heading: 1,
  /** A division, a schedule's title or a signature block, which ends every open clause. */
  Break: 2,
} as const;

/** Points by which two indents differ before it shows. */
const INDENT_STEP = 5;

/** Whether an item finishes the sentence that its parent began, as "(b) the goods." does. */
function isFragment({ candidate, caption, parent }: Node, lines: readonly Line[], vocabulary: Vocabulary): boolean {
  const { line, next, index } = candidate.marker;
  const before = lineBefore(lines, index);
  if (caption || !before || !parent) return false;
  const ending = lineEnding(before, vocabulary);
  return isLower(line.source.text[next]) || ending === 'item' || ending === 'comma';
}

/** The clause that a paragraph without a label belongs to: after the last item of a list, that may be the parent. */
function ownerOfParagraph(
  owner: Node,
  upcoming: Node | undefined,
  lines: readonly Line[],
  index: number,
  vocabulary: Vocabulary,
): Node {
  const line = lines[index]!;
  const before = lineBefore(lines, index)!;
  const ending = lineEnding(before, vocabulary);
  const isCut = ending === 'open' && (isLower(line.source.text[line.start]) || pageOf(before) !== pageOf(line));
  if (isCut || ending === 'colon' || line.source.table || line.source.kind === 'footnote') return owner;
  const indent = indentOf(line);
  let node = owner;
  while (node.parent && node.clause.text.length + node.children.length > 0) {
    const listGoesOn = upcoming?.parent === node || (upcoming?.parent === node.parent && !upcoming.startsList);
    if (listGoesOn) break;
    const { candidate } = node;
    const step = indent - (candidate.host ? (node.parent.children[1] ?? node).candidate.indent : candidate.indent);
    const isOutdented =
      step < -INDENT_STEP &&
      indent < node.textIndent + INDENT_STEP &&
      (node.parent.candidate.indent < candidate.indent - INDENT_STEP || candidate.marker.marks === '()');
    const resumes =
      node === owner && node.clause.text.length <= 1 && step <= INDENT_STEP && isFragment(node, lines, vocabulary);
    if (!isOutdented && !resumes) break;
    node = node.parent;
  }
  return node;
}

/** Gives every word from the first clause on to one clause, unless a break has ended them all. */
export function assignText(
  lines: readonly Line[],
  nodes: readonly Node[],
  uses: Uint8Array,
  vocabulary: Vocabulary,
): void {
  let owner: Node | undefined;
  let upcoming = 0;
  /** Text before this place is a label or a caption. */
  let claimed = { block: -1, end: 0 };

  const take = (line: Line, until: number): void => {
    const start = claimed.block === line.block ? Math.max(line.start, claimed.end) : line.start;
    const end = trimEnd(line.source.text, start, until);
    if (owner && start < end) appendRange(owner.clause.text, rangeOf(line, start, end));
  };

  for (let index = nodes[0]?.candidate.marker.index ?? lines.length; index < lines.length; index++) {
    const line = lines[index]!;
    let next = nodes[upcoming];
    if (uses[index] === Use.Break) owner = undefined;
    if (next?.candidate.marker.index !== index) {
      if (uses[index] !== Use.Text || isCaptionAbove(next, line)) continue;
      const { caption } = owner ?? {};
      if (caption?.range.block === line.block && caption.range.start === line.start)
        claimed = { block: line.block, end: caption.next };
      else if (owner && line.opens) owner = ownerOfParagraph(owner, next, lines, index, vocabulary);
      else if (owner && owner.candidate.marker.index === index - 1)
        owner.textIndent = Math.min(indentOf(line), owner.textIndent);
    }
    for (; next?.candidate.marker.index === index; next = nodes[++upcoming]) {
      const { marker } = next.candidate;
      take(line, marker.start);
      owner = next;
      const hasCaption =
        next.caption?.range.block === line.block &&
        next.caption.range.start >= marker.next &&
        next.caption.range.start < line.end;
      claimed = { block: line.block, end: hasCaption ? next.caption!.next : marker.next };
    }
    take(line, line.end);
  }
}

const isCaptionAbove = (node: Node | undefined, line: Line): boolean =>
  node?.caption?.range.block === line.block && node.caption.range.start === line.start;
