import type { Clause, Heading, Structure } from '@pdfx/core';

export interface Bookmark {
  title: string;
  page: number;
  /** In points from the top of the page. */
  top: number;
  children: Bookmark[];
}

/** In characters: a clause without a heading is known by its first words. */
const OPENING_LENGTH = 60;

function openingOf(text: string): string {
  const line = text.split('\n', 1)[0]!;
  return line.length <= OPENING_LENGTH ? line : `${line.slice(0, OPENING_LENGTH + 1).replace(/\s+\S*$/, '')}…`;
}

const ofClause = ({ label, heading, text, page, boxes, children }: Clause): Bookmark => ({
  title: `${label} ${heading ?? openingOf(text)}`.trim(),
  page,
  top: boxes[0]?.y0 ?? 0,
  children: children.map(ofClause),
});

function ofHeadings(headings: readonly Heading[]): Bookmark[] {
  const open = [{ level: 0, children: [] as Bookmark[] }];
  for (const { text, level, page } of headings) {
    while (open.at(-1)!.level >= level) open.pop();
    const bookmark = { title: text, page, top: 0, children: [] };
    open.at(-1)!.children.push(bookmark);
    open.push({ level, children: bookmark.children });
  }
  return open[0]!.children;
}

/** The clauses, each schedule with its own; for a document without clauses, its headings. */
export function bookmarksOf({ clauses, schedules, headings }: Structure): Bookmark[] {
  if (clauses.length === 0) return ofHeadings(headings);
  const ofSchedules = schedules.map(({ title, page }): Bookmark => ({ title, page, top: 0, children: [] }));
  const inBody: Bookmark[] = [];
  for (const clause of clauses) {
    const schedule = ofSchedules.findLast(({ title, page }) => title === clause.schedule && page <= clause.page);
    (schedule?.children ?? inBody).push(ofClause(clause));
  }
  return [...inBody, ...ofSchedules].sort((a, b) => a.page - b.page);
}
