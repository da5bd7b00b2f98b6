import type { Clause, Heading, Result, TextRange } from '@pdfx/core';
import { bodyBlocks } from '../body.ts';
import { contentsBlocks } from './contents.ts';

/** A stretch of one block that belongs to one clause, or to none. */
export interface Passage extends TextRange {
  /** Its clause, after that clause's ancestors. */
  lineage: readonly Clause[];
  /** The headings above it, outermost first. */
  headings: readonly string[];
  /** It is a heading, which should stay with the text that it heads. */
  heads: boolean;
}

interface Claim {
  start: number;
  lineage: readonly Clause[];
}

/** For each block, where each of its clauses starts. */
function claimsByBlock(clauses: readonly Clause[]): Map<number, Claim[]> {
  const claims = new Map<number, Claim[]>();
  const visit = (clause: Clause, ancestors: readonly Clause[]): void => {
    const lineage = [...ancestors, clause];
    for (const { block, start } of clause.ranges) {
      if (!claims.has(block)) claims.set(block, []);
      claims.get(block)!.push({ start, lineage });
    }
    for (const child of clause.children) visit(child, lineage);
  };
  for (const clause of clauses) visit(clause, []);
  for (const [block, list] of claims) {
    list.sort((a, b) => a.start - b.start);
    claims.set(
      block,
      list.filter((claim, index) => claim.lineage !== list[index - 1]?.lineage),
    );
  }
  return claims;
}

/** The headings above the text, as the reading moves on. */
class HeadingTrail {
  #open: { heading: Heading; clause: Clause | undefined }[] = [];
  #texts: readonly string[] = [];

  /** A heading ends at the next of its level and, where it is a clause's own, with that clause. */
  pass(heading: Heading | undefined, lineage: readonly Clause[]): readonly string[] {
    const isNew = heading !== undefined && heading !== this.#open.at(-1)?.heading;
    const open = this.#open.filter(
      (above) => (!above.clause || lineage.includes(above.clause)) && !(isNew && above.heading.level >= heading.level),
    );
    if (isNew) open.push({ heading, clause: lineage.at(-1) });
    if (isNew || open.length < this.#open.length) this.#texts = open.map((above) => above.heading.text);
    this.#open = open;
    return this.#texts;
  }
}

/** The body text in reading order, apart from tables of contents. */
export function passagesOf(result: Result, language: string | undefined): Passage[] {
  const { blocks, structure } = result;
  const body = bodyBlocks(blocks, { language });
  const contents = contentsBlocks(
    result,
    body.map(({ index }) => index),
  );
  const claims = claimsByBlock(structure.clauses);
  const headingAt = new Map(
    structure.headings.flatMap((heading) => heading.ranges.map(({ block }) => [block, heading] as const)),
  );
  const passages: Passage[] = [];
  const trail = new HeadingTrail();
  for (const { block, index } of body) {
    if (contents.has(index)) continue;
    const heading = headingAt.get(index);
    // A footnote stays with the clause that it interrupts, and a table is never cut by clauses.
    const unclaimed = { start: 0, lineage: block.kind === 'footnote' ? (passages.at(-1)?.lineage ?? []) : [] };
    const own = (claims.get(index) ?? [unclaimed]).slice(0, block.table ? 1 : undefined);
    for (const [at, { start, lineage }] of own.entries()) {
      const headings = trail.pass(heading, lineage);
      const end = own[at + 1]?.start ?? block.text.length;
      passages.push({
        block: index,
        start: at === 0 ? 0 : start,
        end,
        lineage,
        headings,
        heads: heading !== undefined,
      });
    }
  }
  return passages;
}
