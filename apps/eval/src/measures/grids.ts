// ICDAR 2013's measure: F1 over the pairs of neighbouring cells that are not empty.
import { decodeHTMLStrict } from 'entities';
import { type Cell, tablesIn } from './markdown-tables.ts';
import { type Measure, overlap } from './scores.ts';
import { bareText } from './text.ts';

type Extent = [first: number, last: number];
type Axis = 'row' | 'col';
type PlacedCell = { text: string } & Record<Axis, Extent>;

const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function pairsAlong(cells: PlacedCell[], along: Axis, across: Axis): string[] {
  return cells.flatMap((cell) => {
    const beyond = cells.filter((other) => other[along][0] > cell[along][1]).sort((a, b) => a[along][0] - b[along][0]);
    const next = new Set<PlacedCell>();
    for (let lane = cell[across][0]; lane <= cell[across][1]; lane++) {
      const nearest = beyond.find((other) => other[across][0] <= lane && lane <= other[across][1]);
      if (nearest) next.add(nearest);
    }
    return [...next].map((other) => `${along}:${cell.text}>${other.text}`);
  });
}

function neighbourPairs(cells: PlacedCell[]): string[] {
  const filled = cells.map((cell) => ({ ...cell, text: lettersOf(cell.text) })).filter((cell) => cell.text);
  return [...pairsAlong(filled, 'col', 'row'), ...pairsAlong(filled, 'row', 'col')];
}

function placeCells(rows: Cell[][]): PlacedCell[] {
  const taken = new Set<string>();
  return rows.flatMap((cells, row) => {
    let col = 0;
    return cells.map(({ text, colspan, rowspan }): PlacedCell => {
      while (taken.has(`${row},${col}`)) col++;
      for (let r = 0; r < rowspan; r++) for (let c = 0; c < colspan; c++) taken.add(`${row + r},${col + c}`);
      return { text: bareText(text), row: [row, row + rowspan - 1], col: [col, col + colspan - 1] };
    });
  });
}

function extentIn(attributes: string, axis: Axis): Extent {
  const read = (end: string): string | undefined => attributes.match(new RegExp(`${end}-${axis}=['"](-?\\d+)`))?.[1];
  return [Number(read('start')), Number(read('end') ?? read('start'))];
}

const regionsIn = (xml: string): PlacedCell[][] =>
  [...xml.matchAll(/<region\b.*?<\/region>/gs)].map(([region]) =>
    [...region.matchAll(/<cell\b([^>]*)>(.*?)<\/cell>/gs)].map(([, attributes, body]) => ({
      text: decodeHTMLStrict(body!.match(/<content>(.*?)<\/content>/s)?.[1] ?? ''),
      row: extentIn(attributes!, 'row'),
      col: extentIn(attributes!, 'col'),
    })),
  );

export const scoreGrids: Measure = (xml, markdown) => ({
  figures: overlap(regionsIn(xml).flatMap(neighbourPairs), tablesIn(markdown).map(placeCells).flatMap(neighbourPairs)),
});
