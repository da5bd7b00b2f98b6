// Facts about a document's Markdown, after olmOCR-bench.
import { tablesIn } from './markdown-tables.ts';
import type { Measure } from './scores.ts';
import { fuzzyEnds } from './string-distance.ts';
import { bareText } from './text.ts';

interface Search {
  case_sensitive?: boolean;
  max_diffs?: number;
  first_n?: number;
  last_n?: number;
}

type Fact = Search &
  (
    | { type: 'present' | 'absent' | 'once'; text: string }
    | { type: 'order'; before: string; after: string }
    | { type: 'row' | 'same-table'; cells: string[] }
  );
type Body = { type: 'body'; text: string };

/** Output with less of the page's body holds no fact, so that dropping text earns nothing. */
const MIN_BODY_KEPT = 0.8;

function find(needle: string, text: string, search: Search): number[] {
  const fold = (value: string): string => (search.case_sensitive === false ? value.toLowerCase() : value);
  const head = search.first_n ? text.slice(0, search.first_n) : '';
  const tail = search.last_n ? text.slice(-search.last_n) : '';
  return fuzzyEnds(fold(bareText(needle)), fold(head + tail || text), search.max_diffs ?? 0);
}

function holds(fact: Fact, text: string, tables: string[][][]): boolean {
  switch (fact.type) {
    case 'present':
      return find(fact.text, text, fact).length > 0;
    case 'absent':
      return find(fact.text, text, fact).length === 0;
    case 'once':
      return text.split(bareText(fact.text)).length === 2;
    case 'order':
      return (find(fact.before, text, fact)[0] ?? Infinity) < (find(fact.after, text, fact).at(-1) ?? -1);
    case 'row':
      return tables
        .flat()
        .some((row) => `\t${row.join('\t')}\t`.includes(`\t${fact.cells.map(bareText).join('\t')}\t`));
    case 'same-table':
      return tables.some((rows) => fact.cells.every((cell) => rows.flat().includes(bareText(cell))));
    default:
      throw new Error(`Unknown kind of fact: ${(fact as Fact).type}`);
  }
}

function keepsBody(text: string, body?: Body): boolean {
  const words = body?.text.match(/\S+/g) ?? [];
  return text !== '' && words.filter((word) => text.includes(word)).length >= MIN_BODY_KEPT * words.length;
}

export const scoreFacts: Measure = (answer, markdown) => {
  const entries: (Fact | Body)[] = JSON.parse(answer);
  const facts = entries.filter((entry) => entry.type !== 'body');
  const body = entries.find((entry) => entry.type === 'body');
  const text = bareText(markdown);
  const tables = tablesIn(markdown).map((rows) => rows.map((row) => row.map((cell) => bareText(cell.text))));
  const failed = keepsBody(text, body) ? facts.filter((fact) => !holds(fact, text, tables)) : facts;
  return {
    figures: { score: 1 - failed.length / facts.length, whole: Number(failed.length === 0) },
    faults: failed.map((fact) => JSON.stringify(fact)),
  };
};
