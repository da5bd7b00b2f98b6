import type { Vocabulary } from '@pdfx/languages';
import type { Line } from '../lines.ts';
import { captionAbove } from './captions.ts';
import type { Caption, Node } from './model.ts';

/** Whether anything follows a clause's caption. Words that are all there is to a clause are its text. */
function captionHeadsText(lines: readonly Line[], { candidate, children }: Node, next: Node | undefined): boolean {
  const { caption, marker } = candidate;
  if (!caption) return false;
  const last = lines[(next?.candidate.marker.index ?? lines.length) - 1];
  if (children.length > 0 || last?.block !== caption.range.block)
    return next !== undefined || children.length > 0 || marker.marks !== '()';
  return caption.next < last.paragraphEnd && caption.next < last.end;
}

/** Siblings are captioned alike, so what most of them do settles the doubtful ones. */
function settleOwnCaptions(siblings: readonly Node[], headsText: (node: Node) => boolean): void {
  const heading = siblings.filter(headsText);
  const isUsual = heading.length * 2 >= siblings.length;
  for (const node of siblings) {
    const { caption, marker } = node.candidate;
    const isAccepted = caption?.isMarked
      ? isUsual || headsText(node)
      : isUsual && (heading.length > 1 || marker.word !== '');
    if (isAccepted) node.caption = caption;
  }
}

function settleCaptionsAbove(siblings: readonly Node[], above: (node: Node) => Caption | undefined): void {
  const captions = siblings.map(above);
  const count = captions.filter(Boolean).length;
  if (count < 2 || count * 2 <= siblings.length) return;
  for (const [place, node] of siblings.entries()) node.caption ??= captions[place];
}

/** Decides which clauses have a caption. `nodes` are in reading order. */
export function settleCaptions(lines: readonly Line[], nodes: readonly Node[], vocabulary: Vocabulary): void {
  const places = new Map(nodes.map((node, place) => [node, place]));
  const headsText = (node: Node): boolean => captionHeadsText(lines, node, nodes[places.get(node)! + 1]);
  const above = (node: Node): Caption | undefined => {
    const before = nodes[places.get(node)! - 1]?.candidate;
    const block = lines[node.candidate.marker.index - 1]?.block;
    const isFree =
      block !== node.candidate.marker.line.block &&
      block !== before?.marker.line.block &&
      block !== before?.caption?.range.block;
    return isFree && !node.caption && !node.candidate.host
      ? captionAbove(lines, node.candidate.marker, vocabulary)
      : undefined;
  };
  for (const siblings of [nodes.filter(({ parent }) => !parent), ...nodes.map(({ children }) => children)]) {
    if (siblings.length === 0) continue;
    const bare = siblings.filter(({ candidate }) => candidate.marker.word === '');
    settleOwnCaptions(
      siblings.filter(({ candidate }) => candidate.marker.word !== ''),
      headsText,
    );
    settleOwnCaptions(bare, headsText);
    // Where 4.1 has no printed parent, the title above it is that parent's.
    for (const isWhole of [true, false]) {
      settleCaptionsAbove(
        bare.filter(({ reading }) => (reading.depth === 1) === isWhole),
        above,
      );
    }
  }
  for (const { clause, caption } of nodes) if (caption) clause.heading = caption.range;
}
