import { decodeHTMLStrict, escapeUTF8 } from 'entities';
import { squeeze } from './text.ts';

export interface Cell {
  text: string;
  colspan: number;
  rowspan: number;
}

function pipeCells(line = ''): string[] | undefined {
  if (!line.includes('|')) return undefined;
  const cells = line.trim().replace(/^\||\|$/g, '');
  return cells.split('|').map((cell) => cell.trim());
}

function htmlRow(cells: string[], width: number, tag: string): string {
  // DP-Bench compares these strings, and spells the apostrophe by its number.
  const text = (i: number): string => escapeUTF8(cells[i] ?? '').replaceAll('&apos;', '&#x27;');
  return `<tr>${Array.from({ length: width }, (_, i) => `<${tag}>${text(i)}</${tag}>`).join('')}</tr>`;
}

/** Rewrites each pipe table as one line of HTML. */
export function withHtmlTables(markdown: string): string {
  const lines = markdown.split(/\r?\n/);
  const out: string[] = [];
  for (let i = 0; i < lines.length; i++) {
    const [header, rule] = [pipeCells(lines[i]), pipeCells(lines[i + 1])];
    if (!header || !rule?.every((cell) => /^[-: ]+$/.test(cell))) {
      out.push(lines[i]!);
      continue;
    }
    const rows = [header];
    for (i++; pipeCells(lines[i + 1]); i++) rows.push(pipeCells(lines[i + 1])!);
    if (rows.length > 1 && header.every((cell) => !cell)) rows.shift();
    const width = Math.max(header.length, rule.length);
    out.push(`<table>${rows.map((cells, row) => htmlRow(cells, width, row ? 'td' : 'th')).join('')}</table>`);
  }
  return out.join('\n');
}

function cellsIn(row: string): Cell[] {
  return [...row.matchAll(/<t[dh]\b([^>]*)>(.*?)<\/t[dh]>/gis)].map(([, attributes, body]) => {
    const span = (name: string): number => Number(attributes!.match(new RegExp(`${name}=["']?(\\d+)`, 'i'))?.[1] ?? 1);
    // A pipe table's entities were escaped once more when it became HTML.
    const text = squeeze(decodeHTMLStrict(decodeHTMLStrict(body!)).replace(/<br\s*\/?>/g, ' '));
    return { text, colspan: span('colspan'), rowspan: span('rowspan') };
  });
}

/** Every table, as rows of cells. */
export const tablesIn = (markdown: string): Cell[][][] =>
  [...withHtmlTables(markdown).matchAll(/<table\b.*?<\/table>/gis)].map(([table]) =>
    [...table.matchAll(/<tr\b.*?<\/tr>/gis)].map(([row]) => cellsIn(row)),
  );
