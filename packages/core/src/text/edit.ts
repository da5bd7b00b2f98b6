import { firstIndex } from '../lists.ts';
import type { Block, TextRange } from '../model/block.ts';
import type { Document } from '../model/document.ts';
import { TextBuilder } from './builder.ts';

/** Puts `text` in the place of `start` to `end`. A list of edits is sorted and has no overlaps. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

export type OffsetMover = (offset: number, side: 'start' | 'end') => number;

/** Maps offsets to where they are after the edits. A range that cuts into an edit takes all of its new text. */
export function offsetMover(edits: readonly TextEdit[]): OffsetMover {
  let shift = 0;
  const newEnds = edits.map((edit) => {
    shift += edit.text.length - (edit.end - edit.start);
    return edit.end + shift;
  });
  return (offset, side) => {
    const last = firstIndex(edits, ({ start }) => start >= offset) - 1;
    const edit = edits[last];
    if (!edit) return offset;
    const newEnd = newEnds[last]!;
    if (offset >= edit.end) return newEnd + offset - edit.end;
    return side === 'start' ? newEnd - edit.text.length : newEnd;
  };
}

const builder = new TextBuilder();

/** The block with its text edited, and its words, cells and deletions moved to match. */
export function editBlock<B extends Block>(block: B, edits: readonly TextEdit[]): B {
  let kept = 0;
  for (const edit of edits) {
    builder.copy(block, kept, edit.start);
    builder.replace(block, edit.start, edit.end, edit.text);
    kept = edit.end;
  }
  builder.copy(block, kept);
  const edited = { ...block, ...builder.build() };
  const move = offsetMover(edits);
  if (block.deletions) edited.deletions = block.deletions.map((offset) => move(offset, 'end'));
  if (block.table) {
    const cells = block.table.cells.map((cell) => ({
      ...cell,
      start: move(cell.start, 'start'),
      end: move(cell.end, 'end'),
    }));
    edited.table = { ...block.table, cells };
  }
  return edited;
}

const isRange = (value: object): value is TextRange => 'block' in value && 'start' in value && 'end' in value;

/** Finds ranges by their shape, so that a new kind of structure cannot be left behind. What holds still is not copied. */
function moveRanges<T>(value: T, movers: ReadonlyMap<number, OffsetMover>): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => moveRanges(item, movers));
    return items.some((item, index) => item !== value[index]) ? (items as T) : value;
  }
  if (isRange(value)) {
    const move = movers.get(value.block);
    return move ? { ...value, start: move(value.start, 'start'), end: move(value.end, 'end') } : value;
  }
  let moved = value;
  for (const key in value) {
    const item = moveRanges(value[key], movers);
    if (item !== value[key]) moved = { ...moved, [key]: item };
  }
  return moved;
}

/** Edits blocks, by their index, and moves the ranges of the outline and of the findings with them. */
export function editDocument(document: Document, edits: ReadonlyMap<number, readonly TextEdit[]>): Document {
  const movers = new Map([...edits].map(([block, list]) => [block, offsetMover(list)]));
  const blocks = document.blocks.map((block, index) => {
    const list = edits.get(index);
    return list ? editBlock(block, list) : block;
  });
  return { ...document, blocks, outline: moveRanges(document.outline, movers), pii: moveRanges(document.pii, movers) };
}
