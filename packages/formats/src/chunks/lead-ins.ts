import type { Result } from '@pdfx/core';
import type { Passage } from './passages.ts';
import { type Fits, largestPassing, SEPARATOR } from './split.ts';

const ENDS_SENTENCE = /[.!?؟。]["”’»)\]]*$/;
const ENDS_IN_COLON = /[:：][\s–—-]*$/;
const STARTS_SMALL = /^\S+\s+\p{Ll}/u;
/** In characters: a line that is no sentence and no longer than this is a caption. */
const MAX_CAPTION_LENGTH = 80;
const ELLIPSIS = '… ';

export const textOf = ({ blocks }: Result, { block, start, end }: Passage): string =>
  blocks[block]!.text.slice(start, end).trim();

/** What a passage is to the one after it. */
function roleOf(result: Result, passage: Passage, next: Passage): 'lead-in' | 'caption' | undefined {
  if (passage.heads) return 'caption';
  const { kind } = result.blocks[passage.block]!;
  if (kind === 'table' || kind === 'footnote') return undefined;
  const text = textOf(result, passage);
  const depth = passage.lineage.length;
  const isWithin = next.lineage[depth - 1] === passage.lineage.at(-1) && !next.heads;
  if (!isWithin) return undefined;
  if (ENDS_IN_COLON.test(text)) return 'lead-in';
  const hasLimbs = depth > 0 && next.lineage.length > depth;
  if (hasLimbs && STARTS_SMALL.test(textOf(result, next))) return 'lead-in';
  if (ENDS_SENTENCE.test(text)) return undefined;
  if (text.length > MAX_CAPTION_LENGTH) return hasLimbs ? 'lead-in' : undefined;
  return hasLimbs || text.endsWith(passage.lineage.at(-1)?.heading ?? '\n') ? 'caption' : undefined;
}

export interface LedPassage extends Passage {
  /** It is a heading, a caption or a lead-in, which means little without what follows. */
  opens: boolean;
  /** The passages whose sentence it completes, outermost first. */
  leadIns: readonly Passage[];
}

function completes({ blocks }: Result, passage: Passage, leadIn: Passage): boolean {
  const depth = leadIn.lineage.length;
  if (passage.heads || passage.lineage[depth - 1] !== leadIn.lineage.at(-1)) return false;
  const { kind } = blocks[passage.block]!;
  if (passage.lineage.length > depth) return depth > 0;
  return kind === 'footnote' || kind === 'table' || kind === 'list-item';
}

export function withLeadIns(result: Result, passages: readonly Passage[]): LedPassage[] {
  let open: readonly Passage[] = [];
  return passages.map((passage, index) => {
    const next = passages[index + 1];
    const role = next && roleOf(result, passage, next);
    const leadIns = open.filter((leadIn) => completes(result, passage, leadIn));
    // An item that has a list of its own takes the place of the item before it.
    const outer = leadIns.filter(({ lineage }) => lineage.length < passage.lineage.length);
    open = role === 'lead-in' ? [...outer, passage] : leadIns;
    return { ...passage, opens: role !== undefined, leadIns };
  });
}

/** As much of the lead-ins as fits. What goes first is what stands furthest from the limb. */
export function contextOf(result: Result, leadIns: readonly Passage[], fits: Fits): string {
  const whole = leadIns.map((leadIn) => textOf(result, leadIn)).join(SEPARATOR);
  if (whole === '' || fits(whole)) return whole;
  const length = largestPassing(whole.length, (tried) => fits(ELLIPSIS + whole.slice(-tried)));
  const end = whole.slice(-length).replace(/^\S*\s*/, '');
  return end && ELLIPSIS + end;
}
