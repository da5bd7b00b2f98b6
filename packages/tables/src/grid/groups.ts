/** Rows that share the name of their group, which is centred beside them in the first column. */
import { boundsOf, centerY, gather } from '@pdfx/core/internal';
import { runsOf } from '../lists.ts';
import { isDrawnAt } from './cuts.ts';
import { type Cell, type Frame, isFilled, middleX, rowEdge } from './frame.ts';

type Row = readonly Cell[];

/** In ems: how far a name stands off the middle of its rows. */
const OFF_MIDDLE = 0.5;

const middleOf = (cells: Row): number => centerY(boundsOf(gather(cells, (cell) => cell.phrases)));

const isCentredAt = (name: Cell, y: number, slack: number): boolean =>
  name.columnSpan === 1 && Math.abs(middleOf([name]) - y) < slack * name.phrases[0]!.size;

/** With no rules between the groups, each name reaches as far below itself as above. The groups must fill the band. */
function unruledGroups(band: readonly Row[], names: readonly Cell[]): Row[][] {
  if (!band.every((row) => row.slice(1).some(isFilled))) return [];
  const middles = band.map((row) => middleOf(row.slice(1)));
  const groups: Row[][] = [];
  let start = 0;
  for (const name of names) {
    let last = name.row - band[0]![0]!.row;
    if (last < start) return [];
    while (last < band.length && !isCentredAt(name, (middles[start]! + middles[last]!) / 2, OFF_MIDDLE / 2)) last++;
    if (last === band.length) return [];
    groups.push(band.slice(start, last + 1));
    start = last + 1;
  }
  // A name that is level with the first row may as well stand at the top of its group.
  return start === band.length && groups[0]!.length > 1 ? groups : [];
}

function groupsIn(band: Row[], frame: Frame): Row[][] {
  const names = band.map((row) => row[0]!).filter(isFilled);
  if (names.length === 0 || names.length === band.length) return [];
  if (names.length > 1) return unruledGroups(band, names);
  const middle = (rowEdge(frame, band[0]![0]!.row) + rowEdge(frame, band.at(-1)![0]!.row + 1)) / 2;
  return isCentredAt(names[0]!, middle, OFF_MIDDLE) ? [band] : [];
}

/** The rows of each group after its first. */
export function rowsUnderCentredNames(frame: Frame, rows: readonly Row[]): Set<number> {
  const bands = runsOf(
    rows.slice(frame.headerRows),
    ([stub]) => !isDrawnAt(frame.rowCuts[stub!.row - 1]!, middleX(frame, 0)),
  );
  const groups = gather(bands, (band) => groupsIn(band, frame));
  return new Set(gather(groups, (group) => group.slice(1).map(([stub]) => stub!.row)));
}
