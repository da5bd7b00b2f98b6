import type { Change, Comparison, WordEdit } from '@pdfx/core';

/** A stretch of a redline: words that stayed, or one edit. */
export type Stretch = Pick<WordEdit, 'text' | 'doubtful'> & Partial<Pick<WordEdit, 'op'>>;

/** The later text of a change, with the deleted words put back where they stood. */
export function redlineOf({ before, after, edits, doubtful }: Change): Stretch[] {
  if (!before || !after) return [{ op: after ? 'insert' : 'delete', text: (after ?? before)!.text, doubtful }];
  const stretches: Stretch[] = [];
  let kept = 0;
  for (const [index, edit] of edits.entries()) {
    const isInsertion = edit.op === 'insert';
    const at = Math.max(kept, isInsertion ? edit.start : edit.at);
    const between = after.text.slice(kept, at);
    // Deleted words take the space before them along.
    const lostSpace =
      !isInsertion && at > 0 && /\S/.test(after.text[at - 1]!) && /\s/.test(before.text[edit.start - 1] ?? '');
    stretches.push({ text: between + (lostSpace ? ' ' : '') }, edit);
    kept = isInsertion ? edit.end : at;
    const isReplaced = edits[index + 1]?.op === 'insert' && edits[index + 1]!.start === at;
    const touchesNext = /\s/.test(before.text[edit.end] ?? '') && /[\p{L}\p{N}]/u.test(after.text[at] ?? '');
    if (!isInsertion && !isReplaced && touchesNext) stretches.push({ text: ' ' });
  }
  return [...stretches, { text: after.text.slice(kept) }].filter(({ text }) => text !== '');
}

const KINDS: Record<Change['kind'], string> = {
  added: 'Added',
  removed: 'Removed',
  changed: 'Changed',
  moved: 'Moved',
};

export const DOUBT_NOTE = 'OCR may have caused this';

export const kindOf = ({ kind, edits }: Change): string =>
  kind === 'moved' && edits.length > 0 ? 'Moved and changed' : KINDS[kind];

/** Such as "3 changes: 2 changed, 1 added. OCR may have caused 1 of them." */
export function summaryOf({ changes }: Comparison): string {
  if (changes.length === 0) return 'No changes.';
  const counts = Object.keys(KINDS).flatMap((kind) => {
    const { length } = changes.filter((change) => change.kind === kind);
    return length > 0 ? `${length} ${kind}` : [];
  });
  const doubtful = changes.filter((change) => change.doubtful).length;
  const doubt = doubtful > 0 ? ` OCR may have caused ${doubtful} of them.` : '';
  return `${changes.length} ${changes.length === 1 ? 'change' : 'changes'}: ${counts.join(', ')}.${doubt}`;
}

/** A line for each warning, with all the pages that share it. */
export function warningLines({ warnings = [] }: Comparison): string[] {
  const pagesOf = new Map<string, number[]>();
  for (const { version, code, message, page, attachment } of warnings) {
    const place = `${version === 'before' ? 'Earlier' : 'Later'} version${attachment ? `, ${attachment}` : ''}`;
    const line = `${place}, ${code}: ${message}`;
    if (!pagesOf.has(line)) pagesOf.set(line, []);
    if (page !== undefined) pagesOf.get(line)!.push(page);
  }
  return [...pagesOf].map(([line, pages]) => (pages.length > 0 ? `${line} (p. ${pages.join(', ')})` : line));
}
