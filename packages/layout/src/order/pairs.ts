/** Terms and labels that hang beside their text. */
import { firstIndex } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { endsSentence } from '../punctuation.ts';
import { type Entry, entriesOf, interleave, isOneColumn, passageBeside } from './entries.ts';
import type { Reading } from './gutter.ts';
import { passagesOf } from './passages.ts';
import { byTop, type Piece, type Region } from './piece.ts';
import type { Sides } from './sides.ts';

/** As a share of the size of the text beside it. OCR's estimates of one size differ by less. */
const TITLE_SIZE = 1.3;
/** In ems: an entry that is centred beside its paragraph is no further off its middle. */
const OFF_MIDDLE = 0.4;

const wraps = (entry: Entry): boolean => entry.at(-1)!.y0 >= entry[0]!.y1;

/** The index of the first piece of the text that is level with the entry, or below it. */
const levelWith = ([top]: Entry, text: readonly Piece[]): number => firstIndex(text, ({ y1 }) => y1 > top!.y0);

/** A table is painted cell by cell. Gives the start of the cell that was painted after an entry, if the entry is centred on it. */
function paintedStart(
  entries: readonly Entry[],
  index: number,
  text: readonly Piece[],
  level: number,
): number | undefined {
  const [top, bottom] = [entries[index]![0]!, entries[index]!.at(-1)!];
  const nextOrder = entries[index + 1]?.[0]?.order;
  let [start, end] = [level, level];
  const ceiling = entries[index - 1]?.[0]?.y1 ?? -Infinity;
  while (start > 0 && text[start - 1]!.order > bottom.order) if (text[--start]!.y0 < ceiling) return undefined;
  if (start === level) return undefined;
  // Other text follows the last cell, so its end is not known.
  if (nextOrder === undefined) return index > 0 ? start : undefined;
  while (end < text.length && text[end]!.order < nextOrder) end++;
  return Math.abs(top.y0 + bottom.y1 - text[start]!.y0 - text[end - 1]!.y1) / 2 < top.size ? start : undefined;
}

/**
 * The cells of a table in HTML are centred from top to bottom, unless they are told otherwise. Gives where the text of
 * each entry starts, if more entries stand beside the middle of a sentence than at the top of a longer paragraph.
 */
function centredStarts(entries: readonly Entry[], text: readonly Piece[], rightToLeft: boolean): number[] | undefined {
  const passages = passagesOf(text, rightToLeft);
  let balance = 0;
  const starts = entries.map((entry, index) => {
    const [top, bottom] = [entry[0]!, entry.at(-1)!];
    const level = levelWith(entry, text);
    const painted = paintedStart(entries, index, text, level);
    if (painted !== undefined) {
      balance++;
      return painted;
    }
    const passage = passageBeside(entry, passages);
    if (!passage) return level;
    const [above, below] = [(top.y0 - passage.y0) / top.size, (passage.y1 - bottom.y1) / top.size];
    if (above < OFF_MIDDLE && below > 1) balance--;
    if (above < OFF_MIDDLE || Math.abs(above - below) > 2 * OFF_MIDDLE) return level;
    if (!endsSentence(text[level - 1]?.words.at(rightToLeft ? 0 : -1)?.text ?? '.')) balance++;
    return passage.start;
  });
  return balance > 0 ? starts : undefined;
}

/** Each entry of the first side, then the text that it belongs to. Undefined when reading by rows does the same. */
export function pairsOf({ first, second, rightToLeft }: Sides, reading: Reading): Region[] | undefined {
  if (reading === 'rows' || reading === 'columns') return undefined;
  const text = second.pieces.toSorted(byTop);
  const entries = entriesOf(first.pieces.toSorted(byTop), text, false);
  if (reading === 'labels' && entries.some(wraps)) return undefined;
  const centred = isOneColumn(second) ? centredStarts(entries, text, rightToLeft) : undefined;
  if (!centred && !(reading === 'pairs' && entries.some(wraps))) return undefined;
  // An entry starts the paragraph that is level with it, unless it is a title: larger, or bold and centred on its text.
  return interleave(entries, centred ?? entries.map((entry) => levelWith(entry, text)), text, ([top], start) => {
    const line = text[start];
    if (!line || line.y0 >= top!.y1 || top!.size >= TITLE_SIZE * line.size) return false;
    const isBoldTitle = top!.words[0]?.style.bold && !startsInLowerCase(line.words[0]?.text ?? '');
    return !(centred && reading !== 'labels' && isBoldTitle);
  });
}
