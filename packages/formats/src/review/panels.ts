import {
  type Clause,
  type Definition,
  isBody,
  lineBoxes,
  type PageBox,
  type Result,
  type ResultBlock,
  type ResultFinding,
  type TableGrid,
  type Warning,
} from '@pdfx/core/internal';
import { rowsOf } from '../markdown/table.ts';
import { type Html, html, languageAttributes } from './html.ts';

export interface Panel {
  name: string;
  items: Html[];
  /** Shown on its tab. */
  count: number;
}

/** Something in a list that points to a place on the pages. */
interface Item {
  title: string;
  body?: Html | string;
  language?: string;
  page?: number | null;
  boxes?: PageBox[];
  citation?: string;
  children?: Html[];
}

const place = ({ page, x0, y0, x1, y1 }: PageBox): number[] =>
  [page, x0, y0, x1 - x0, y1 - y0].map((value) => Math.round(value * 10) / 10);

function item({ title, body, language = 'und', page, boxes = [], citation, children = [] }: Item): Html {
  const parent = children.length > 0;
  return html`<li role="treeitem" ${languageAttributes(language)} ${parent && html`aria-expanded="true"`} data-page="${page}" data-boxes="${JSON.stringify(boxes.map(place))}" data-citation="${citation}">
<div class="row"><span class="twist"></span><div class="entry"><b>${title}</b><div class="body">${body}</div></div>${page ? html`<span class="at" dir="ltr">p. ${page}</span>` : ''}</div>
${parent && html`<ul role="group">${children}</ul>`}</li>`;
}

function clauseItem(clause: Clause, cite: (clause: Clause) => string): Html {
  const { label, heading, text, language, page, boxes } = clause;
  const children = clause.children.map((child) => clauseItem(child, cite));
  const title = heading ? `${label} ${heading}` : label;
  return item({ title, body: text, language, page, boxes, citation: cite(clause), children });
}

/** A schedule numbers its clauses anew, so they stand under its title. */
function clauseItems(clauses: readonly Clause[], cite: (clause: Clause) => string): Html[] {
  const runs: Clause[][] = [];
  for (const clause of clauses) {
    if (clause.schedule && runs.at(-1)?.[0]?.schedule === clause.schedule) runs.at(-1)!.push(clause);
    else runs.push([clause]);
  }
  return runs.flatMap((run) => {
    const children = run.map((clause) => clauseItem(clause, cite));
    const { schedule, page, language } = run[0]!;
    return schedule ? item({ title: schedule, page, language, children }) : children;
  });
}

const countClauses = (clauses: readonly Clause[]): number =>
  clauses.reduce((count, { children }) => count + 1 + countClauses(children), 0);

/** A definition has no boxes of its own, so its first line is looked up in the blocks of its page. */
function definitionItem({ term, definition, page, clause }: Definition, onPage: readonly ResultBlock[]): Html {
  const opening = definition.split('\n', 1)[0]!;
  const block = onPage.find(({ text }) => text.includes(term) && text.includes(opening));
  const start = block?.text.indexOf(term) ?? 0;
  const boxes =
    block && lineBoxes(block, start, Math.max(start + term.length, block.text.indexOf(opening) + opening.length));
  const title = clause ? `${term} · ${clause}` : term;
  return item({ title, body: definition, page, boxes, language: block?.language });
}

function definitionItems({ structure, blocks }: Result): Html[] {
  const byPage = new Map<number, ResultBlock[]>();
  for (const block of blocks) {
    for (const page of new Set(block.boxes.map((box) => box.page))) {
      if (!byPage.has(page)) byPage.set(page, []);
      byPage.get(page)!.push(block);
    }
  }
  return structure.definitions.map((definition) => definitionItem(definition, byPage.get(definition.page) ?? []));
}

function tableOf(text: string, grid: TableGrid): Html {
  const rows = rowsOf(grid).map((cells) =>
    cells.map(({ row, rowSpan, columnSpan, start, end }) => {
      const tag = row < grid.headerRows ? 'th' : 'td';
      return html`<${tag} dir="auto" rowspan="${rowSpan}" colspan="${columnSpan}">${text.slice(start, end)}</${tag}>`;
    }),
  );
  return html`<table>${rows.map((cells) => html`<tr>${cells}</tr>`)}</table>`;
}

function blockItem({ kind, text, table, language, page, boxes }: ResultBlock): Html {
  if (kind === 'heading') return item({ title: text, language, page, boxes });
  return item({ title: '', body: table ? tableOf(text, table) : text, language, page, boxes });
}

const findingItem = ({ kind, placeholder, field, page, boxes }: ResultFinding): Html =>
  item({ title: placeholder ?? kind, body: field && `In ${field}`, page, boxes });

const warningItem = ({ code, message, page }: Warning): Html => item({ title: code, body: message, page });

export function panelsOf(result: Result, cite: (clause: Clause) => string): Panel[] {
  const { clauses } = result.structure;
  const body = result.blocks.filter(isBody);
  const panel = (name: string, items: Html[], count = items.length): Panel => ({ name, items, count });
  return [
    panel('Clauses', clauseItems(clauses, cite), countClauses(clauses)),
    panel('Definitions', definitionItems(result)),
    panel('Tables', body.filter((block) => block.table).map(blockItem)),
    panel('Text', body.map(blockItem)),
    panel('Personal data', result.pii.findings.map(findingItem)),
    panel('Warnings', result.warnings.map(warningItem)),
  ];
}
