import { type Bookmark, isBody } from '@pdfx/core';
import { type Draft, type Look, MAX_HEADING_LINES } from '../draft.ts';
import { isBareLabel } from '../labels.ts';
import { joinText } from '../text/write.ts';
import { type BodyStyle, bodyStyleOf } from './body-style.ts';
import { declaredLevels } from './declared.ts';
import { type Candidate, isHeading } from './evidence.ts';
import { levelsOf } from './levels.ts';

/** A page with this many characters in one size has a body style of its own. */
const OWN_BODY = 600;
/** The share by which two sizes differ at most and look the same. */
const SAME_SIZE = 0.1;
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

const mayBeHeading = ({ kind, text }: Draft, look: Look): boolean =>
  (kind === 'paragraph' || kind === 'list-item') &&
  look.lines <= MAX_HEADING_LINES &&
  text.length <= MAX_HEADING_LENGTH;

function findHeadings(pages: readonly (readonly Draft[])[], bookmarks: readonly Bookmark[]): Candidate[] {
  const flow = pages.flat().filter(isBody);
  const documentBody = bodyStyleOf(flow);
  const bodies = new Map(pages.map((drafts) => [drafts[0]?.page, pageBodyOf(drafts, documentBody)]));
  const declaredLevel = declaredLevels(bookmarks);
  const headings: Candidate[] = [];
  for (let index = 0; index < flow.length; index++) {
    const draft = flow[index]!;
    const { look, page } = draft;
    if (!look || !mayBeHeading(draft, look)) continue;
    const [previous, next] = [flow[index - 1], flow[index + 1]];
    const candidate = { draft, look, previous, next, body: bodies.get(page)!, declared: declaredLevel(draft) };
    if (isHeading(candidate)) headings.push(candidate);
  }
  return headings;
}

/** "ARTICLE IV" and the title below it, in the same size, are one heading. */
const isTitleOf = (number: Candidate, title: Candidate): boolean =>
  number.next === title.draft &&
  number.draft.page === title.draft.page &&
  number.look.region === title.look.region &&
  number.look.label === 'division' &&
  number.look.centred === title.look.centred &&
  Math.abs(number.draft.size! - title.draft.size!) < SAME_SIZE * title.draft.size! &&
  !title.look.label &&
  isBareLabel(number.draft.text);

/** The blocks of all pages, with the paragraphs that are headings made so, and given their levels. */
export function markHeadings(pages: readonly (readonly Draft[])[], bookmarks: readonly Bookmark[]): Draft[] {
  const headings: Candidate[] = [];
  const titles = new Set<Draft>();
  for (const heading of findHeadings(pages, bookmarks)) {
    const last = headings.at(-1);
    if (last && isTitleOf(last, heading)) {
      Object.assign(last.draft, joinText(last.draft, heading.draft));
      titles.add(heading.draft);
    } else headings.push(heading);
  }
  for (const [index, level] of levelsOf(headings).entries()) {
    Object.assign(headings[index]!.draft, { kind: 'heading', level });
  }
  return pages.flat().filter((draft) => !titles.has(draft));
}
