import type { Result } from '@pdfx/core';
import { type Budget, type Draft, extend, joined } from './drafts.ts';

/** A draft, with the neighbours that have joined it. */
export interface Merged extends Draft {
  parts: Draft[];
}

/** In characters: less than a sentence or two cannot be found by its meaning. Limbs of one list are joined sooner. */
const SMALL = 150;
const SMALL_LIMB = 300;
/** A clause with a caption has a subject of its own, which a neighbour's would blur, once it says more than "Not used". */
const SMALL_CAPTIONED = 80;
/** Under a low budget, the share of it that counts as small. */
const SMALL_SHARE = 1 / 4;

export function sharedStart<T>(first: readonly T[], second: readonly T[]): T[] {
  const parting = first.findIndex((item, index) => item !== second[index]);
  return first.slice(0, parting < 0 ? undefined : parting);
}

const hasCaption = ({ lineage, text }: Draft): boolean =>
  lineage.length === 1 && lineage[0]!.heading !== null && text.includes(lineage[0]!.heading);

/** Joins each small draft, and each heading with nothing under it, to the neighbour that is nearest in the tree. */
export function mergeSmall({ blocks }: Result, drafts: readonly Draft[], { maxTokens, countTokens }: Budget): Merged[] {
  const isUnder = (length: number, { text }: Draft): boolean =>
    text.length < length && countTokens(text) < SMALL_SHARE * maxTokens;
  const isSmall = (draft: Draft): boolean =>
    draft.lead.heads || isUnder(hasCaption(draft) ? SMALL_CAPTIONED : SMALL, draft);
  const languageOf = ({ lead }: Draft): string => blocks[lead.block]!.language;

  /** Below 0 where the two cannot be one chunk. */
  function kinship(first: Merged | undefined, second: Draft | undefined): number {
    if (!first || !second || countTokens(joined(first.context, first.text, second.text)) > maxTokens) return -1;
    const last = first.parts.at(-1)!;
    const languages = [last, second].filter(({ lead }) => !lead.heads).map(languageOf);
    if (new Set(languages.filter((language) => language !== 'und')).size > 1) return -1;
    return (
      sharedStart(last.lineage, second.lineage).length + sharedStart(last.lead.headings, second.lead.headings).length
    );
  }

  function areSmallLimbs(first: Merged, second: Draft): boolean {
    const leadIn = second.lead.leadIns.at(-1);
    const shareLeadIn = leadIn !== undefined && leadIn === first.parts.at(-1)!.lead.leadIns.at(-1);
    return shareLeadIn && isUnder(SMALL_LIMB, first) && isUnder(SMALL_LIMB, second);
  }

  const merged: Merged[] = [];
  for (const [index, draft] of drafts.entries()) {
    const alone = { ...draft, parts: [draft] };
    const last = merged.at(-1);
    const backwards = kinship(last, draft);
    const leansBack = (): boolean => {
      const next = drafts[index + 1];
      const forwards = kinship(alone, next);
      return isSmall(draft) && (backwards > forwards || (backwards === forwards && !isSmall(next!)));
    };
    if (!last || backwards < 0 || !(isSmall(last) || leansBack() || areSmallLimbs(last, draft))) merged.push(alone);
    else {
      extend(last, draft);
      last.parts.push(draft);
      if (last.lead.heads) last.lead = draft.lead;
    }
  }
  return merged;
}
