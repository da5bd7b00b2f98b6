import { type Bookmark, isBody } from '@pdfx/core';
import { type Draft, MAX_HEADING_LINES } from '../draft.ts';
import { type BodyStyle, bodyStyleOf } from './body-style.ts';
import { declaredLevels } from './declared.ts';
import { type Candidate, isHeading } from './evidence.ts';
import { levelsOf } from './levels.ts';

/** A page with this many characters in one size has a body style of its own. */
const OWN_BODY = 600;
/** In characters. */
const MAX_HEADING_LENGTH = 250;

/** A page of an annex or a form may be set in other type than the rest. Small print is never its body. */
function pageBodyOf(drafts: readonly Draft[], usual: BodyStyle): BodyStyle {
  const isUnusual = ({ text, size, look }: Draft): boolean =>
    text.length > MAX_HEADING_LENGTH && look !== undefined && (size! > usual.size + 0.5 || look.font !== usual.font);
  if (!drafts.some(isUnusual)) return usual;
  const own = bodyStyleOf(drafts);
  return own.characters >= OWN_BODY && own.size >= usual.size ? own : usual;
}

/** Turns the paragraphs that are headings into headings, with their levels. */
export function markHeadings(pages: readonly (readonly Draft[])[], bookmarks: readonly Bookmark[]): void {
  const flow = pages.flat().filter(isBody);
  const documentBody = bodyStyleOf(flow);
  const declaredLevel = declaredLevels(bookmarks);
  const headings: Candidate[] = [];
  let index = 0;
  for (const drafts of pages) {
    const body = pageBodyOf(drafts, documentBody);
    for (const draft of drafts.filter(isBody)) {
      const previous = flow[index - 1];
      const next = flow[++index];
      const { kind, text, look } = draft;
      if (!look || (kind !== 'paragraph' && kind !== 'list-item')) continue;
      if (look.lines > MAX_HEADING_LINES || text.length > MAX_HEADING_LENGTH) continue;
      const candidate = { draft, look, previous, next, body, declared: declaredLevel(draft) };
      if (isHeading(candidate)) headings.push(candidate);
    }
  }
  for (const [index, level] of levelsOf(headings).entries()) {
    Object.assign(headings[index]!.draft, { kind: 'heading', level });
  }
}
