import { type Bookmark, gather, isBody, wordBox, wordCount } from '@pdfx/core/internal';
import { type Draft, type Look, MAX_HEADING_LINES } from '../draft.ts';
import { isBareLabel } from '../labels.ts';
import { endsSentence } from '../punctuation.ts';
import { joinText } from '../text/write.ts';
import { type BodyStyle, bodyStyleOf } from './body-style.ts';
import { declaredLevels } from './declared.ts';
import { type Candidate, headingScore, isInCapitals, isPlainProse } from './evidence.ts';
import { levelsOf } from './levels.ts';

/** A page with this many characters in one size has a body style of its own. */
const OWN_BODY = 600;
/** The share by which two sizes differ at most and look the same. */
const SAME_SIZE = 0.1;
/** In ems: the lines of one heading are no further apart. */
const WRAP_PITCH = 1.5;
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

/** A line with no stop that leads into text, and stands out from the body a little: not enough for a heading in every place. */
function isSetFaintly({ draft, look, next, body }: Candidate): boolean {
  if (look.bold || look.lines > 1 || look.filled || endsSentence(draft.text) || (next?.look?.lines ?? 0) < 2)
    return false;
  if (/^[([]/.test(draft.text)) return false;
  return (
    look.font !== body.font || look.color !== body.color || look.centred || look.underlined || isInCapitals(draft.text)
  );
}

const styleOf = ({ draft, look }: Candidate): string =>
  [look.font, draft.size, look.color, look.centred, look.underlined, look.label, isInCapitals(draft.text)].join();

function findHeadings(pages: readonly (readonly Draft[])[], bookmarks: readonly Bookmark[]): Candidate[] {
  const flow = gather(pages, (drafts) => drafts.filter(isBody));
  const documentBody = bodyStyleOf(flow);
  const bodies = new Map(pages.map((drafts) => [drafts[0]?.page, pageBodyOf(drafts, documentBody)]));
  const declaredLevel = declaredLevels(bookmarks);
  const candidates: Candidate[] = [];
  for (let index = 0; index < flow.length; index++) {
    const draft = flow[index]!;
    const { look, page } = draft;
    if (!look || !mayBeHeading(draft, look)) continue;
    const previous = flow[index - 1];
    const next = flow[index + 1];
    const body = bodies.get(page)!;
    const declared = declaredLevel(draft);
    if (declared === undefined && isPlainProse(draft, look, body)) continue;
    candidates.push({
      draft,
      look,
      previous,
      next,
      body,
      declared,
      hasTwin: false,
    });
  }
  const headings = new Set(candidates.filter((candidate) => headingScore(candidate) > 0));
  const styles = new Set([...headings].filter(isSetFaintly).map(styleOf));
  const isTwin = (candidate: Candidate): boolean =>
    isSetFaintly(candidate) && styles.has(styleOf(candidate)) && headingScore({ ...candidate, hasTwin: true }) > 0;
  return candidates.filter((candidate) => headings.has(candidate) || (styles.size > 0 && isTwin(candidate)));
}

const adjoin = (above: Candidate, below: Candidate): boolean =>
  above.next === below.draft &&
  above.draft.page === below.draft.page &&
  above.look.region === below.look.region &&
  above.look.centred === below.look.centred &&
  Math.abs(above.draft.size! - below.draft.size!) < SAME_SIZE * below.draft.size! &&
  !below.look.label;

/** As "ARTICLE IV" does above its title. */
const standsAlone = ({ draft, look }: Candidate): boolean => look.label === 'division' && isBareLabel(draft.text);

/** A heading's lines may be further apart than the body's, and then came as two blocks. */
function wrapsInto({ draft, look }: Candidate, below: Candidate): boolean {
  const pitch = wordBox(below.draft, 0).y1 - wordBox(draft, wordCount(draft) - 1).y1;
  const isSetAlike =
    look.font === below.look.font && look.color === below.look.color && draft.size === below.draft.size;
  const isFull = look.width > below.look.width && look.lines === 1;
  return isSetAlike && isFull && pitch < WRAP_PITCH * draft.size! && !look.label && !endsSentence(draft.text);
}

/** The blocks of all pages, with the paragraphs that are headings made so, and given their levels. */
export function markHeadings(pages: readonly (readonly Draft[])[], bookmarks: readonly Bookmark[]): Draft[] {
  const headings: Candidate[] = [];
  const titles = new Set<Draft>();
  for (const heading of findHeadings(pages, bookmarks)) {
    const last = headings.at(-1);
    if (last && adjoin(last, heading) && (standsAlone(last) || wrapsInto(last, heading))) {
      Object.assign(last.draft, joinText(last.draft, heading.draft));
      titles.add(heading.draft);
    } else headings.push(heading);
  }
  for (const [index, level] of levelsOf(headings).entries()) {
    Object.assign(headings[index]!.draft, { kind: 'heading', level });
  }
  return gather(pages, (drafts) => drafts.filter((draft) => !titles.has(draft)));
}
