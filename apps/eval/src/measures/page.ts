// DP-Bench's three measures of a page's Markdown: reading order (NID), tables (TEDS) and headings (MHS).
import { type Cell, tablesIn, withHtmlTables } from './markdown-tables.ts';
import { type Measure, mean } from './scores.ts';
import { indelSimilarity } from './string-distance.ts';
import { squeeze } from './text.ts';
import { type Tree, treeDistance, treeSize } from './tree-distance.ts';

const leaf = (kind: string, text: string): Tree => ({ kind, text, children: [] });
const branch = (kind: string, children: Tree[]): Tree => ({ kind, text: '', children });

function tableTree(markdown: string): Tree {
  const cell = ({ colspan, rowspan, text }: Cell): Tree => leaf(`${colspan}x${rowspan}`, text);
  const row = (cells: Cell[]): Tree => branch('row', cells.map(cell));
  const table = (rows: Cell[][]): Tree => branch('table', rows.map(row));
  return branch('table', tablesIn(markdown).map(table));
}

function headingTree(markdown: string): Tree {
  const parts = withHtmlTables(markdown).split(/^#{1,6}[ \t]+(.*)$/m);
  const [lead, ...rest] = parts.map(squeeze);
  const body = (text?: string): Tree[] => (text ? [leaf('body', text)] : []);
  const sections = rest.flatMap((text, i) => (i % 2 ? [] : [{ kind: 'heading', text, children: body(rest[i + 1]) }]));
  return branch('document', [...body(lead), ...sections]);
}

function treeScore(expected: Tree, found: Tree, kind: 'table' | 'heading'): number | undefined {
  const has = (tree: Tree): boolean => tree.children.some((child) => child.kind === kind);
  if (!has(expected)) return undefined;
  if (!has(found)) return 0;
  // TEDS leaves the root out of the size.
  const size = Math.max(treeSize(expected), treeSize(found)) - (kind === 'table' ? 1 : 0);
  return Math.max(0, 1 - treeDistance(expected, found) / size);
}

export const scorePage: Measure = (answer, markdown) => {
  const parts = {
    order: indelSimilarity(squeeze(withHtmlTables(answer)), squeeze(withHtmlTables(markdown))),
    tables: treeScore(tableTree(answer), tableTree(markdown), 'table'),
    headings: treeScore(headingTree(answer), headingTree(markdown), 'heading'),
  };
  return { figures: { score: mean(Object.values(parts).filter((part) => part !== undefined)), ...parts } };
};
