import { isBody, WordFlag, wordBox, wordCount, wordFlags } from '@pdfx/core/internal';
import { startsInLowerCase, startsWithField } from '@pdfx/languages';
import type { Draft, Look } from './draft.ts';
import { isPlainPageNumber, leadsIntoLabel } from './labels.ts';
import { endsMidPhrase, endsSentence, endsWithHyphen } from './punctuation.ts';
import { joinText } from './text/write.ts';

/** A block that later text may carry on, and where it ends so far. */
interface Open {
  draft: Draft;
  page: number;
  region: number;
}

/** A paragraph's first part is looked for among this many body blocks: notes, captions and a figure's labels. */
const MAX_PASSED = 40;
/** The share by which the sizes of a paragraph's parts differ, in a text layer and as OCR measures them. */
const SIZE_SLACK = { exact: 0.05, measured: 0.2 };
/** In ems: words that are further apart are cells, not running text. */
const MAX_WORD_GAP = 4;
/** In ems: a paragraph's first line is indented by more. */
const MIN_INDENT = 0.5;
/** In ems: a single line that is narrower may fill a signature block, but not a page. */
const WIDE_LINE = 25;
/** In characters: no paragraph is longer, and joining one without end would take quadratic time. */
const MAX_LENGTH = 50_000;
/** In ems: more than the blank line between paragraphs. */
const BREAK_WHITE = 2.2;
const NOWHERE = -1;

const isPageMark = ({ text }: Draft): boolean => isPlainPageNumber(text);
const isRunning = ({ kind }: Draft): boolean => kind === 'paragraph' || kind === 'list-item';

function isSameType(head: Draft, tail: Draft): boolean {
  const slack = head.confidence === undefined && tail.confidence === undefined ? SIZE_SLACK.exact : SIZE_SLACK.measured;
  return Math.abs(head.size! - tail.size!) <= slack * tail.size! && head.look!.rightToLeft === tail.look!.rightToLeft;
}

/** The nearest block before `tail` that is set as it is, unless a heading stands between them. */
function headOf(tail: Draft, body: readonly Open[]): Open | undefined {
  for (let index = body.length - 1; index >= Math.max(0, body.length - MAX_PASSED); index--) {
    const { draft, page } = body[index]!;
    if (page < tail.page - 1) break;
    if (!draft.look) continue;
    if (tail.kind === 'footnote') {
      if (draft.kind === 'footnote') return body[index];
    } else if (draft.kind === 'heading') {
      if (draft.look.rightToLeft === tail.look!.rightToLeft) break;
    } else if (isRunning(draft) && isSameType(draft, tail) && !isPageMark(draft)) return body[index];
  }
  return undefined;
}

/** Without a small letter to tell, the first part must be running text and the second must not start afresh. */
function fitsOn(head: Draft, above: Look, tail: Draft, below: Look): boolean {
  const stopsShort = endsMidPhrase(head.text) || endsWithHyphen(head.text);
  const { label } = below;
  if (label && !(label === 'division' && stopsShort)) return false;
  if (above.bold !== below.bold || above.centred || below.centred || startsWithField(tail.text)) return false;
  if (!(above.filled || stopsShort) || (above.lines === 1 && above.width < WIDE_LINE)) return false;
  return below.lines === 1 ? endsSentence(tail.text) : below.indent < MIN_INDENT && below.indent > -MIN_INDENT;
}

/** The page break of a typed original leaves a short line, much white, and the rest straight under it. */
function isBrokenOff(head: Draft, tail: Draft): boolean {
  if (head.look!.lines < 2 || !/\p{L}$/u.test(head.text) || /[;,] \S+$/.test(head.text.slice(-8))) return false;
  let lineStart = wordCount(head) - 1;
  while (lineStart > 0 && !(wordFlags(head, lineStart) & WordFlag.LineStart)) lineStart--;
  const [last, next] = [wordBox(head, lineStart), wordBox(tail, 0)];
  return next.y0 - last.y1 > BREAK_WHITE * tail.size! && Math.abs(next.x0 - last.x0) < MIN_INDENT * tail.size!;
}

function carriesOn({ draft: head, page, region }: Open, tail: Draft): boolean {
  const above = head.look!;
  const below = tail.look!;
  if (endsSentence(head.text) || above.widestGap > MAX_WORD_GAP || below.widestGap > MAX_WORD_GAP) return false;
  const goesOn = below.label
    ? below.label === 'item' && above.filled && above.lines > 1 && leadsIntoLabel(head.text, tail.text)
    : startsInLowerCase(tail.text);
  if (head.text.length > MAX_LENGTH) return false;
  if (goesOn && !below.label && endsWithHyphen(head.text)) return true;
  if (page === tail.page && region === below.region) {
    const stopsMidPhrase = !below.label && above.lines > 1 && endsMidPhrase(head.text);
    if (above.width <= WIDE_LINE || !(goesOn || (stopsMidPhrase && fitsOn(head, above, tail, below)))) return false;
    return above.filled || isBrokenOff(head, tail);
  }
  if (goesOn) return above.filled || above.lines > 1 || above.width > WIDE_LINE;
  return tail.kind !== 'footnote' && !isPageMark(tail) && fitsOn(head, above, tail, below);
}

function append(head: Open, tail: Draft): void {
  const { draft } = head;
  if (draft.confidence !== undefined || tail.confidence !== undefined) {
    const total = (draft.confidence ?? 100) * draft.text.length + (tail.confidence ?? 100) * tail.text.length;
    draft.confidence = Math.round(total / (draft.text.length + tail.text.length));
  }
  tail.look!.lines += draft.look!.lines;
  draft.look = tail.look;
  Object.assign(draft, joinText(draft, tail));
  head.page = tail.page;
  head.region = tail.look!.region;
}

/** Joins paragraphs and notes that run over columns and pages. What stood between their parts follows them. */
export function joinRunOns(drafts: readonly Draft[]): Draft[] {
  const joined: Draft[] = [];
  const body: Open[] = [];
  for (let index = 0; index < drafts.length; index++) {
    const draft = drafts[index]!;
    const head = draft.look && (isRunning(draft) || draft.kind === 'footnote') ? headOf(draft, body) : undefined;
    if (head && carriesOn(head, draft)) append(head, draft);
    else {
      joined.push(draft);
      // A typed filing keeps its old page numbers in the middle of its new pages.
      if (body.length > 0 && isPageMark(draft)) body.at(-1)!.region = NOWHERE;
      if (isBody(draft)) body.push({ draft, page: draft.page, region: draft.look?.region ?? NOWHERE });
    }
  }
  return joined;
}
