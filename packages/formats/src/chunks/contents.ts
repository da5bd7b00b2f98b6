import type { Block, Clause, Result } from '@pdfx/core';

/** The share of a list's entries that must name a heading or caption. Titles are often shortened or wrapped. */
const MIN_NAMED_SHARE = 0.5;
const MIN_ENTRIES = 3;
/** In characters: a title such as "Table of contents", or the "Page" over the numbers. */
const MAX_TITLE_LENGTH = 30;
const MAX_TITLES = 2;

const FINAL_NUMBER = /(?<![\d,])\d{1,4}$|[٠-٩]$|\b[ivxl]{1,6}$/;

/** Without labels, leaders and pages, which a list of contents and the body write differently. */
const keyOf = (title: string): string => title.toLowerCase().replace(/\p{L}+\s+\d+|\P{L}/gu, '');

const captionsOf = ({ heading, children }: Clause): string[] => [heading ?? '', ...children.flatMap(captionsOf)];

function runsOfEntries(blocks: readonly Block[], body: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const [at, index] of body.entries()) {
    const { kind } = blocks[index]!;
    if (kind === 'contents' && blocks[body[at - 1]!]?.kind === 'contents') runs.at(-1)!.push(at);
    else if (kind === 'contents' || kind === 'table') runs.push([at]);
  }
  return runs;
}

/**
 * Of the blocks at `body`, those that are a table of contents or its title. A list of prices can have leaders and
 * rising numbers too, so the entries must name the document's headings or point to its pages.
 */
export function contentsBlocks({ blocks, structure, metadata }: Result, body: readonly number[]): Set<number> {
  const titles = [...structure.headings.map(({ text }) => text), ...structure.clauses.flatMap(captionsOf)];
  const keys = new Set(titles.map(keyOf).filter(Boolean));
  const blockAt = (at: number): Block | undefined => blocks[body[at]!];

  function isContents(run: readonly number[]): boolean {
    const lines = run.flatMap((at) => blockAt(at)!.text.split('\n'));
    const entries = lines.filter((line) => FINAL_NUMBER.test(line));
    const named = entries.filter((entry) => keys.has(keyOf(entry.replace(FINAL_NUMBER, ''))));
    const pointsToPages = entries.every((entry) => Number(FINAL_NUMBER.exec(entry)![0]) <= metadata.pages);
    if (entries.length < MIN_ENTRIES) return false;
    const { table } = blockAt(run[0]!)!;
    const namesHeadings = named.length >= MIN_NAMED_SHARE * lines.length;
    return table ? namesHeadings && pointsToPages : namesHeadings || pointsToPages;
  }

  const found = new Set<number>();
  for (const run of runsOfEntries(blocks, body).filter(isContents)) {
    for (const at of run) found.add(body[at]!);
    for (let at = run[0]! - 1; at >= run[0]! - MAX_TITLES; at--) {
      const title = blockAt(at);
      if (!title || title.page !== blockAt(run[0]!)!.page || title.text.length > MAX_TITLE_LENGTH) break;
      found.add(body[at]!);
      if (title.kind === 'heading') break;
    }
  }
  return found;
}
