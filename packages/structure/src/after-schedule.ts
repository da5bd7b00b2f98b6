/** Whether a title inside a schedule, under which the numbers start at 1, opens another instrument. */
import { skeleton, type Vocabulary, WORD_START } from '@pdfx/languages';
import { type Line, type LineSpan, opensPage, paragraphText, textOf } from './lines.ts';
import { type Marker, opensClause, restOfLine } from './markers.ts';
import { MAX_TITLE_LENGTH } from './titles.ts';
import { within } from './zones.ts';

/** `apart` from the schedule, `inside` it, or `doubtful`, which stays inside and is reported. */
export type Standing = 'apart' | 'inside' | 'doubtful';

/** Lines of a schedule in which it can announce the form that it holds, as on a cover sheet. */
const COVER_LINES = 12;
/** A title may stand under this many lines of a letterhead and still open its page. */
export const TOP_LINES = 3;

function compile(vocabulary: Vocabulary) {
  const kind = vocabulary.any('agreementWords', 'instrumentWords');
  const terms = vocabulary.any('termsTitles');
  return {
    // The word must head the name: "Licence Fees" is no licence.
    instrument: new RegExp(`${WORD_START}${kind}$|^${kind} (?:${vocabulary.any('minorWords')}|[dl]['’])`, 'i'),
    terms: new RegExp(`${WORD_START}${terms}`, 'i'),
    leadingTerms: new RegExp(`^${terms}`, 'i'),
    pairedTerms: new RegExp(`${WORD_START}${terms} \\S+ ${terms}`, 'i'),
    anyKind: new RegExp(`${WORD_START}(?:${kind}|${terms})`, 'i'),
    owner: new RegExp(`^${vocabulary.any('scheduleLinks')}.*`, 'i'),
  };
}

/** `markers` are those from the schedule's title to the line `at`, both included. */
export function standingOf(
  lines: readonly Line[],
  schedule: LineSpan,
  at: number,
  markers: readonly Marker[],
  vocabulary: Vocabulary,
): Standing {
  const { instrument, terms, leadingTerms, pairedTerms, anyKind, owner } = vocabulary.compiled(compile);
  const part = markers.at(-1)?.index === at ? markers.at(-1) : undefined;
  const name = part ? restOfLine(part) : paragraphText(lines[at]!, MAX_TITLE_LENGTH);
  if (!instrument.test(name) && !terms.test(name)) return 'inside';
  const earlier = within(markers, { from: schedule.to, to: at }, ({ index }) => index);
  // Part B belongs where Part A does.
  if (part && earlier.some(({ word }) => word === part.word)) return 'inside';

  const label = markers[0]?.index === schedule.from ? markers[0] : undefined;
  const subjects = lines
    .slice(schedule.from, schedule.to)
    .map((line) => (line === label?.line ? restOfLine(label) : textOf(line)).replace(owner, ''));
  const mayHoldForm = subjects.some((subject) => anyKind.test(subject));
  const hasClauses = earlier.some(opensClause);
  const cover = lines.slice(schedule.to, Math.min(at, schedule.to + COVER_LINES));
  if (!hasClauses && (mayHoldForm || skeleton(cover.map(textOf).join(' ')).includes(skeleton(name)))) return 'inside';

  // Under a bare "Exhibit B", text above a title can be the legend of a form.
  const isNamed = schedule.to > schedule.from + 1 || (label !== undefined && restOfLine(label) !== '');
  const isOnTop = opensPage(lines, at, TOP_LINES);
  // "Payment Terms" and "Note" are as often a schedule's own subheadings.
  const isWhole = instrument.test(name)
    ? isOnTop || name.includes(' ')
    : pairedTerms.test(name) || (leadingTerms.test(name) && (isOnTop || part !== undefined));
  const holdsForm = subjects.some((subject) => instrument.test(subject) || pairedTerms.test(subject));
  return isWhole && !holdsForm && (hasClauses || isOnTop || isNamed) ? 'apart' : 'doubtful';
}
