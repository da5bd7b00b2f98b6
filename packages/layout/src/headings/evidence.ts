import { isUpper, startsInLowerCase, startsWithField } from '@pdfx/languages';
import { decision, type Evidence } from '../decisions/decision.ts';
import { type Draft, type Look, MAX_HEADING_LINES } from '../draft.ts';
import { isBareLabel, isSignature, labelLength } from '../labels.ts';
import { endsMidPhrase, endsSentence } from '../punctuation.ts';
import type { BodyStyle } from './body-style.ts';
import { isByline, isCoverMatter, listsAuthors } from './front-matter.ts';

export interface Candidate {
  draft: Draft;
  look: Look;
  /** The body blocks before and after it. */
  previous: Draft | undefined;
  next: Draft | undefined;
  body: BodyStyle;
  /** The level that a bookmark or a tag gives it. */
  declared: number | undefined;
  /** It is set exactly as a heading that was found without this evidence. */
  hasTwin: boolean;
}

/** How many times the body's size each step starts at: in a text layer, and as OCR estimates it. */
const SIZES = {
  huge: { exact: 1.7, measured: 2 },
  muchLarger: { exact: 1.35, measured: 1.6 },
  larger: { exact: 1.14, measured: 1.3 },
  slightlyLarger: { exact: 1.05, measured: 1.15 },
  same: { exact: 0.88, measured: 0.8 },
  smaller: { exact: 0.78, measured: 0.7 },
};

/** In words: a title that is longer reads like a sentence; one twice as long, even without a stop. */
const SENTENCE = 8;
/** In ems: words that are further apart are cells or a chart's labels. */
const MAX_WORD_GAP = 3;
/** A line above type that is this many times as large only introduces it. */
const KICKER = 1.3;
/** As a share of the body's size. */
const SMALL = 0.95;
/** "Order number: 4471-B" is a filled-in field. */
const FIELD_VALUE = /^(?:\S+ ){0,3}\S+: \d\S*$/;
/** An aside, a signature, an address or a blank to fill in. */
const NO_TITLE = /^[(*[]|\/s\/|:\/\/|@|_{4}/;
/** A line with more commas is a list of names. */
const MAX_COMMAS = 3;
const WORD = /[A-Za-z\u00c0-\u1fff\u3040-\ud7ff]{2}/;

export const isInCapitals = (text: string): boolean =>
  !/[a-z]/.test(text) && text === text.toUpperCase() && /[A-ZÀ-Ý]{3}/.test(text);

const isSentence = (text: string): boolean => text.endsWith('.') && text.split(' ').length >= SENTENCE;

const isPassage = (draft: Draft | undefined): draft is Draft & { look: Look } =>
  draft?.kind === 'paragraph' && (draft.look?.lines ?? 0) > 1 && !startsInLowerCase(draft.text);

const reaches = ({ size, confidence }: Draft, step: keyof typeof SIZES, base: number): boolean =>
  size! >= SIZES[step][confidence === undefined ? 'exact' : 'measured'] * base;

const isAtLeast =
  (step: keyof typeof SIZES) =>
  ({ draft, body }: Candidate): boolean =>
    reaches(draft, step, body.size);

/** A side bar is set small, and its headings are measured against its own text. */
const isBelow =
  (step: keyof typeof SIZES) =>
  ({ draft, look, next, body }: Candidate): boolean => {
    if (reaches(draft, 'same', body.size)) return false;
    const headsText = isPassage(next) && !next.look.bold && next.look.region === look.region;
    return !reaches(draft, step, headsText ? next.size! : body.size);
  };

/** Most blocks: a sentence or more in the type of the body. No evidence could lift it over the bar. */
export const isPlainProse = (draft: Draft, look: Look, body: BodyStyle): boolean =>
  !(look.bold || look.underlined || look.centred || look.label === 'division') &&
  look.font === body.font &&
  look.color === body.color &&
  (look.lines > 1 || endsSentence(draft.text)) &&
  !reaches(draft, 'slightlyLarger', body.size) &&
  !isInCapitals(draft.text);

const isDivision = ({ look }: Candidate): boolean => look.label === 'division';

const isDivisionTitle = ({ draft: { text }, look: { label, lines } }: Candidate): boolean =>
  label === 'division' && (isBareLabel(text) || (lines < 3 && !/[.:]$/.test(text)));

/** A full stop, with any closing marks or a note's number after it. */
const FULL_STOP = /\.[\d"”’»)\] ¹²³⁰-⁹]{0,4}$/;

const endsPassage = ({ kind, text, look }: Draft): boolean =>
  !look || kind === 'caption' || look.bold || FULL_STOP.test(text.slice(-5)) || isInCapitals(text);

/** A short line with no stop, between the end of one passage and a paragraph of another. */
function introduces({ draft, look, previous, next }: Candidate): boolean {
  if (look.lines > 1 || look.filled || endsSentence(draft.text) || !isPassage(next)) return false;
  return draft.text.split(' ').length <= SENTENCE && (!previous || endsPassage(previous));
}

function standsOut({ draft, look, previous, next }: Candidate): boolean {
  const hasOwnFont = look.font !== next?.look?.font && !look.label && /^[A-ZÀ-Ý][^:]*$/.test(draft.text);
  const isCentredAlone =
    look.centred && !next?.look?.centred && !previous?.look?.centred && !look.label && isUpper(draft.text[0]);
  return hasOwnFont || isCentredAlone || (look.label === 'item' && previous?.kind !== 'list-item');
}

const MARKS: readonly Evidence<Candidate>[] = [
  ['bookmarked or tagged', 3, ({ declared }) => declared !== undefined],
  {
    firstOf: [
      ['the title of a division', 3, isDivisionTitle],
      ['starts a division', 2, isDivision],
      ['numbered', 1, ({ look }) => look.label === 'item'],
      ['bulleted', -3, ({ look }) => look.label === 'bullet'],
    ],
  },
  {
    firstOf: [
      ['huge type', 5, isAtLeast('huge')],
      ['much larger type', 4, isAtLeast('muchLarger')],
      ['larger type', 3, isAtLeast('larger')],
      ['slightly larger type', 1.5, isAtLeast('slightlyLarger')],
      ['much smaller type', -2, isBelow('smaller')],
      ['smaller type', -1, isBelow('same')],
    ],
  },
  {
    firstOf: [
      ['bold', 3, ({ look, body }) => look.bold && !body.bold],
      ['another font', 1, ({ look, body }) => look.font !== (body.font ?? look.font)],
    ],
  },
  {
    // Underlined in a colour, it is a link.
    firstOf: [
      ['another colour', 1, ({ look, body }) => look.color !== body.color],
      ['underlined', 2, ({ look }) => look.underlined],
    ],
  },
  ['capitals', 2, ({ draft }) => isInCapitals(draft.text)],
  ['set like another heading', 1.5, ({ hasTwin }) => hasTwin],
  ['centred', 1, ({ look }) => look.centred],
  {
    firstOf: [
      ['stands out before a passage', 2, (it) => introduces(it) && standsOut(it)],
      ['a short line before a passage', 1, introduces],
    ],
  },
];

const titleOf = ({ draft: { text } }: Candidate): string => text.slice(labelLength(text)).trim();
const wordsIn = (it: Candidate): number => titleOf(it).split(' ').length;
const isLongAndEnds = (it: Candidate, stop: string): boolean => it.draft.text.endsWith(stop) && wordsIn(it) > SENTENCE;

const endsEarlierSentence = ({ look, draft: { text } }: Candidate): boolean =>
  !look.label && startsInLowerCase(text) && text.endsWith('.');

const WORDING: readonly Evidence<Candidate>[] = [
  ['a label in a figure', -4, ({ look, draft }) => look.role === 'Figure' && draft.confidence !== undefined],
  ['has no word', -Infinity, (it) => !WORD.test(titleOf(it))],
  {
    firstOf: [
      ['the end of a sentence', -Infinity, endsEarlierSentence],
      ['starts in lower case', -3, (it) => startsInLowerCase(titleOf(it))],
      ['an aside, an address or a blank', -3, (it) => !isDivision(it) && NO_TITLE.test(titleOf(it))],
    ],
  },
  {
    firstOf: [
      ['the matter of a cover', -4, ({ draft }) => isCoverMatter(draft.text)],
      ['a byline', -4, (it) => isByline(it.draft.text) || (!isDivision(it) && listsAuthors(it.draft.text))],
    ],
  },
  [
    'a field of a signature block',
    -4,
    ({ look, draft: { text } }) => !look.label && isSignature(text) && !text.endsWith(':'),
  ],
  ['a filled-in field', -2, ({ look, draft }) => !look.label && FIELD_VALUE.test(draft.text)],
  {
    firstOf: [
      ['part of a list', -3, ({ draft: { text } }) => /[,;،؛]$/.test(text) || text.split(',').length > MAX_COMMAS + 1],
      ['a sentence', -3, (it) => isLongAndEnds(it, '.')],
      ['a sentence that leads on', -1.5, (it) => isLongAndEnds(it, ':')],
      ['ends with a full stop', -0.5, (it) => !it.look.label && it.draft.text.endsWith('.') && wordsIn(it) > 2],
    ],
  },
  ['many words', -1.5, (it) => wordsIn(it) > 2 * SENTENCE],
  ['many lines', -1, ({ look }) => look.lines > 2],
  ['wide gaps', -2, (it) => it.look.widestGap > MAX_WORD_GAP && !isDivision(it)],
];

const titlesTable = ({ draft, next, body }: Candidate): boolean => !next!.look && draft.size! < SMALL * body.size;

/** As the title of a chart's axis does. */
const standsAmongNumbers = ({ previous, next }: Candidate): boolean =>
  previous !== undefined && !WORD.test(previous.text) && !WORD.test(next!.text);

/** A party's name above "By:" starts a signature block. */
const isLoneField = ({ text, look }: Draft): boolean =>
  startsWithField(text) && look!.lines === 1 && !isSentence(text) && !look!.bold && !look!.label;

const isKicker = ({ draft, next }: Candidate): boolean =>
  next!.page === draft.page && next!.size! > KICKER * draft.size! && next!.look!.lines < MAX_HEADING_LINES;

const beforeText =
  (test: (candidate: Candidate) => boolean) =>
  (it: Candidate): boolean =>
    !it.look.label && it.next!.look !== undefined && test(it);

const NEIGHBOURS: Evidence<Candidate> = {
  firstOf: [
    ['cited in mid sentence', -2, (it) => isDivision(it) && endsMidPhrase(it.previous?.text ?? '')],
    ['nothing follows', -1, ({ next }) => !next],
    ['small type above a table', -2, (it) => !it.look.label && titlesTable(it)],
    ['among bare numbers', -3, beforeText(standsAmongNumbers)],
    ['above a signature', -4, beforeText(({ next }) => isSignature(next!.text))],
    ['above a field', -2.5, beforeText(({ next }) => isLoneField(next!))],
    ['above larger type', -3, beforeText(isKicker)],
  ],
};

/** Bold type alone, or a clearly larger size alone, is just enough. Words and place alone make no heading. */
export const headingScore: (candidate: Candidate) => number = decision({
  name: 'heading',
  bar: 2.5,
  evidence: [...MARKS, ...WORDING, NEIGHBOURS],
  describe: ({ draft }) => ({ page: draft.page, text: draft.text }),
});
