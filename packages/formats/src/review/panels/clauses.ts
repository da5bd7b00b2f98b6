import { type Clause, type Difference, groupBy, type Reference, type Result } from '@pdfx/core/internal';
import { doubtfulWords, doubtsByPage } from '../doubts.ts';
import { type Content, type Html, html, languageAttributes } from '../html.ts';
import { type Cite, item, type Panel, panel, placesOf } from './items.ts';

const scheduleId = (title: string): string => `schedule ${title}`;

export const everyClause = (clauses: readonly Clause[]): Clause[] =>
  clauses.flatMap((clause) => [clause, ...everyClause(clause.children)]);

const linkTo = (id: string | null, words: Content): Html =>
  html`<a href="#" tabindex="-1" data-action="follow" data-to="${id}">${words}</a>`;

/** A clause's text, with each of its references as a link. They are listed in the order of the text. */
function withLinks(text: string, references: readonly Reference[]): Content[] {
  const pieces: Content[] = [];
  let written = 0;
  for (const { text: words, target, schedule, resolved } of references) {
    const start = text.indexOf(words, written);
    if (start < 0) continue;
    const to = target ?? (schedule && scheduleId(schedule));
    const link = resolved
      ? linkTo(to, words)
      : html`<span class="dangling" title="The document has no such clause or schedule.">${words}</span>`;
    pieces.push(text.slice(written, start), link);
    written = start + words.length;
  }
  return [...pieces, text.slice(written)];
}

const titleOf = ({ label, heading }: Clause): string => (heading ? `${label} ${heading}` : label);

/** Its text shows while its own counterpart is selected. */
const counterpartOf = (clause: Clause): Html =>
  html`<p class="source" lang="en" dir="ltr">In ${new Intl.DisplayNames('en', { type: 'language' }).of(clause.language)}: ${linkTo(clause.id, html`<bdi>${titleOf(clause)}</bdi>`)}</p>${clause.text && html`<blockquote ${languageAttributes(clause.language)}>${clause.text}</blockquote>`}`;

/** For the ids of both clauses of each difference. */
function disagreementsOf(differences: readonly Difference[]): Map<string, string> {
  const list = (figures: string[]): string => (figures.length > 0 ? `\u2068${figures.join(', ')}\u2069` : 'nothing');
  const note = (here: string[], there: string[]): string =>
    `The languages differ: ${list(here)} here, ${list(there)} there.`;
  return new Map(
    differences.flatMap(({ clause, counterpart, figures, counterpartFigures }) => [
      [clause, note(figures, counterpartFigures)],
      [counterpart, note(counterpartFigures, figures)],
    ]),
  );
}

/** Gives the reason to check a clause, where there is one. A page's doubt is put on the first clause that starts there. */
function doubtFinder(result: Result): (clause: Clause) => string | undefined {
  const [warnings, words] = [doubtsByPage(result), doubtfulWords(result)];
  const marked = new Set<number>();
  return ({ page, boxes }) => {
    const uncertain = warnings.get(page)?.find(({ code }) => code === 'STRUCTURE_UNCERTAIN');
    if (uncertain && !marked.has(page)) {
      marked.add(page);
      return uncertain.message;
    }
    const holdsDoubt = boxes.some((box) =>
      words.get(box.page)?.some(({ x0, y0, x1, y1 }) => x0 < box.x1 && x1 > box.x0 && y0 >= box.y0 && y1 <= box.y1),
    );
    return holdsDoubt ? 'OCR may have misread some words.' : undefined;
  };
}

export function clausePanel(result: Result, cite: Cite): Panel {
  const { clauses, references, schedules, recitals = [], differences = [] } = result.structure;
  const byId = new Map(everyClause([...recitals, ...clauses]).map((clause) => [clause.id, clause]));
  const disagreements = disagreementsOf(differences);
  const referencesIn = groupBy(references, ({ clause }) => clause);
  const doubtOf = doubtFinder(result);

  function clauseItem(clause: Clause): Html {
    const { id, path, text, language, page, boxes } = clause;
    const counterpart = byId.get(clause.counterpart!);
    return item({
      id,
      title: titleOf(clause),
      body: withLinks(text, referencesIn.get(id) ?? []),
      extra: counterpart && counterpartOf(counterpart),
      doubt: [disagreements.get(id), doubtOf(clause)].filter(Boolean).join(' '),
      language,
      page,
      places: placesOf([...boxes, ...(counterpart?.boxes ?? [])], page),
      citation: cite(clause),
      data: { path },
      children: clause.children.map(clauseItem),
    });
  }

  // A schedule numbers its clauses anew, so they stand under its title.
  const bySchedule = groupBy(clauses, ({ schedule }) => schedule);
  const titled = new Set(schedules.map(({ title }) => title));
  const entries = [
    ...[...recitals, ...clauses]
      .filter(({ schedule }) => !titled.has(schedule!))
      .map((clause) => ({ page: clause.page, markup: clauseItem(clause) })),
    ...schedules.map(({ title, page }) => {
      const own = titled.delete(title) ? (bySchedule.get(title) ?? []) : [];
      const citation = cite({ path: '', page, schedule: title });
      return { page, markup: item({ id: scheduleId(title), title, page, citation, children: own.map(clauseItem) }) };
    }),
  ];
  const items = entries.sort((a, b) => a.page - b.page).map(({ markup }) => markup);
  return { ...panel('Clauses', items, byId.size), opens: true };
}
