import { isBody } from '@pdfx/core';
import type { Draft } from './draft.ts';
import { labelKind, startsInLowerCase } from './labels.ts';
import { ALIGNED, differInSize } from './paragraphs/breaks.ts';
import { endsSentence } from './punctuation.ts';
import { joinText } from './text/write.ts';

/** A paragraph is looked for among this many body blocks before the one that may carry it on. */
const MAX_PASSED = 12;

const isRunning = ({ kind, look }: Draft): boolean =>
  look !== undefined && (kind === 'paragraph' || kind === 'list-item');

function carriesOn(head: Draft, tail: Draft): boolean {
  const [above, below] = [head.look!, tail.look!];
  if (endsSentence(head.text) || above.widestGap > 4) return false;
  if (startsInLowerCase(tail.text) && !labelKind(tail.text)) return above.filled || above.lines > 1;
  if (labelKind(tail.text) || above.bold !== below.bold || above.centred || below.centred) return false;
  return above.filled && above.width > 10 && (below.lines === 1 || below.indent < ALIGNED) && below.widestGap < 4;
}

/** Joins paragraphs that run over columns and pages. What stood between their parts follows them. */
export function joinRunOns(drafts: readonly Draft[]): Draft[] {
  const joined: Draft[] = [];
  /** The body blocks so far, with the page and region in which each ends. */
  const body: { draft: Draft; page: number; region: number }[] = [];
  const headOf = (tail: Draft) => {
    const look = tail.look!;
    for (let index = body.length - 1; index >= 0 && index >= body.length - MAX_PASSED; index--) {
      const entry = body[index]!;
      const { draft } = entry;
      if (entry.page < tail.page - 1 || (draft.kind === 'heading' && draft.look?.rightToLeft === look.rightToLeft))
        break;
      if (!isRunning(draft) || draft.look!.rightToLeft !== look.rightToLeft) continue;
      if (differInSize(draft.size!, tail.size!, 0.07)) continue;
      return entry.page === tail.page && entry.region === look.region ? undefined : entry;
    }
    return undefined;
  };
  for (const draft of drafts) {
    const head = isRunning(draft) ? headOf(draft) : undefined;
    if (head && carriesOn(head.draft, draft)) {
      const lines = head.draft.look!.lines + draft.look!.lines;
      Object.assign(head.draft, joinText(head.draft, draft), { look: { ...draft.look, lines } });
      head.page = draft.page;
      head.region = draft.look!.region;
      continue;
    }
    joined.push(draft);
    if (isBody(draft)) body.push({ draft, page: draft.page, region: draft.look?.region ?? -1 });
  }
  return joined;
}
