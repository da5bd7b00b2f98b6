import { type Draft, type Look, MAX_HEADING_LINES } from '../draft.ts';
import { isBareLabel, labelLength, startsInLowerCase, startsWithField } from '../labels.ts';
import { endsMidPhrase, endsSentence } from '../punctuation.ts';
import type { BodyStyle } from './body-style.ts';

export interface Candidate {
  draft: Draft;
  look: Look;
  /** The body blocks before and after it. */
  previous: Draft | undefined;
  next: Draft | undefined;
  body: BodyStyle;
  /** The level that a bookmark or a tag gives it. */
  declared: number | undefined;
}

// Each kind of evidence gives points. Bold type alone, or a clearly larger size alone, is just enough.
const HEADING_POINTS = 3;

/** Points for a size of at least so many times the body's: in a text layer, and as OCR estimates it. */
const SIZE_POINTS = [
  { exact: 1.7, measured: 2, points: 5 },
  { exact: 1.35, measured: 1.6, points: 4 },
  { exact: 1.14, measured: 1.3, points: 3 },
  { exact: 1.05, measured: 1.15, points: 1.5 },
  { exact: 0.88, measured: 0.8, points: 0 },
  { exact: 0.78, measured: 0.7, points: -1 },
  { exact: 0, measured: 0, points: -2 },
] as const;

/** In words: a title that is longer reads like a sentence; one twice as long, even without a stop. */
const SENTENCE = 8;
/** In ems: words that are further apart are cells or a chart's labels. */
const MAX_WORD_GAP = 3;
/** A line above type that is this many times as large only introduces it. */
const KICKER = 1.3;
/** As a share of the body's size. */
const SMALL = 0.95;
/** What stands on a cover around the title: the words between the parties, a date, the filing's own number. */
const COVER_MATTER =
  /^(?:(?:by and )?(?:between|among|and|entre|et|بين|و) ?:?|(?:dated\b.*|(?:\d\d? )?[a-zéû]+(?: \d\d?,)?) (?:19|20)\d\d|exhibit \d+[.(a-z]\S+)$/i;
const BYLINE = /^(?:By|Par|Photos?|(?:Article|Text|Photos?)(?: and \w+)? by) [A-Z][A-Za-z.]+ [A-Z]|^BY [A-Z]\. /;
/** A degree after a name, or two names with initials. */
const AUTHORS = /, (?:Ph\.?D|M\.?D)\b|\b[A-Z]\. [A-Z][a-z]+,? (?:and )?(?:[A-Z][a-z]+ )?[A-Z]\. [A-Z]/;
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

const declaration = ({ declared }: Candidate): number => (declared === undefined ? 0 : 3);

function numbering({ draft: { text }, look: { label, lines } }: Candidate): number {
  if (label === 'division') return isBareLabel(text) || (lines < 3 && !/[.:]$/.test(text)) ? 3 : 2;
  return label === 'bullet' ? -3 : label === 'item' ? 1 : 0;
}

function size({ draft, look, next, body }: Candidate): number {
  const scale = draft.confidence === undefined ? 'exact' : 'measured';
  const pointsOver = (size: number): number =>
    SIZE_POINTS.find((step) => draft.size! >= step[scale] * size)?.points ?? 0;
  const points = pointsOver(body.size);
  // A side bar is set small, and its headings are measured against its own text.
  const headsText = points < 0 && isPassage(next) && !next.look.bold && next.look.region === look.region;
  return headsText ? Math.min(0, pointsOver(next.size!)) : points;
}

function face({ draft, look, body }: Candidate): number {
  let points = 0;
  if (look.bold && !body.bold) points += 3;
  else if (look.font !== (body.font ?? look.font)) points += 1;
  if (look.color !== body.color) points += 1;
  // Underlined in a colour, it is a link.
  else if (look.underlined) points += 2;
  if (isInCapitals(draft.text)) points += 2;
  if (look.centred) points += 1;
  return points;
}

function wording({ draft: { text }, look }: Candidate): number {
  const title = text.slice(labelLength(text)).trim();
  if (!WORD.test(title)) return -Infinity;
  // The end of a sentence that began on the page before.
  if (!look.label && startsInLowerCase(title) && title.endsWith('.')) return -Infinity;
  const words = title.split(' ').length;
  let points = 0;
  if (startsInLowerCase(title) || (look.label !== 'division' && NO_TITLE.test(title))) points -= 3;
  if (COVER_MATTER.test(text) || BYLINE.test(text) || (look.label !== 'division' && AUTHORS.test(text))) points -= 4;
  if (!look.label && FIELD_VALUE.test(text)) points -= 2;
  if (/[,;،؛]$/.test(title) || title.split(',').length > MAX_COMMAS + 1) points -= 3;
  else if (/[.:]$/.test(title) && words > SENTENCE) points -= title.endsWith('.') ? 3 : 1.5;
  else if (title.endsWith('.') && words > 2 && !look.label) points -= 0.5;
  if (words > 2 * SENTENCE) points -= 1.5;
  if (look.lines > 2) points -= 1;
  if (look.widestGap > MAX_WORD_GAP && look.label !== 'division') points -= 2;
  return points;
}

function neighbours({ draft, look, previous, next, body }: Candidate): number {
  if (look.label === 'division' && previous && endsMidPhrase(previous.text)) return -2;
  if (!next) return -1;
  if (look.label) return 0;
  // Small type above a table is its title.
  if (!next.look) return draft.size! < SMALL * body.size ? -2 : 0;
  // Between bare numbers it is the title of a chart's axis.
  if (previous && !WORD.test(previous.text) && !WORD.test(next.text)) return -3;
  // A party's name above "By:" starts a signature block.
  const isField = startsWithField(next.text) && next.look.lines === 1 && !isSentence(next.text);
  if (isField && !next.look.bold && !next.look.label) return -2.5;
  return next.page === draft.page && next.size! > KICKER * draft.size! && next.look.lines < MAX_HEADING_LINES ? -3 : 0;
}

/** A full stop, with any closing marks or a note's number after it. */
const FULL_STOP = /\.[\d"”’»)\] ¹²³⁰-⁹]{0,4}$/;

const endsPassage = ({ text, look }: Draft): boolean =>
  !look || look.bold || FULL_STOP.test(text.slice(-5)) || isInCapitals(text);

/** A short line with no stop, between the end of one passage and a paragraph of another. */
function introduction({ draft, look, previous, next }: Candidate): number {
  if (look.lines > 1 || look.filled || endsSentence(draft.text) || !isPassage(next)) return 0;
  if (draft.text.split(' ').length > SENTENCE || (previous && !endsPassage(previous))) return 0;
  const hasOwnFont = look.font !== next.look.font && !look.label && /^[A-ZÀ-Ý][^:]*$/.test(draft.text);
  return hasOwnFont || (look.label === 'item' && previous?.kind !== 'list-item') ? 2 : 1;
}

/** Weighs the evidence, from the strongest kind to the weakest. Words and place alone make no heading. */
export function isHeading(candidate: Candidate): boolean {
  const marked = declaration(candidate) + numbering(candidate) + size(candidate) + face(candidate);
  if (marked <= 0) return false;
  // Wording and neighbours only take points away, and are the dearest to weigh.
  const most = marked + introduction(candidate);
  return most >= HEADING_POINTS && most + wording(candidate) + neighbours(candidate) >= HEADING_POINTS;
}
