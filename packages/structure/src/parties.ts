import type { Outline, TextRange } from '@pdfx/core';
import { isLower, isRightToLeft, LETTER, matchAt, skip } from './characters.ts';
import { type Vocabulary, WORD_START } from './languages/vocabulary.ts';
import { type Line, rangeOf } from './lines.ts';
import type { FoundTerm } from './terms/definitions.ts';

type Party = Outline['parties'][number];

/** The opening of a document as one text, with a line feed between paragraphs. */
interface Opening {
  text: string;
  /** The terms that it gives in passing, with their offsets in `text`. */
  roles: { at: number; end: number; range: TextRange }[];
  rangeAt(start: number, end: number): TextRange;
}

/** Characters at the start of a document, its cover and contents included, in which the parties are named. */
const MAX_OPENING_LENGTH = 24_000;
/** Characters of description between a name and its role. */
const MAX_DESCRIPTION_LENGTH = 700;
const MAX_NAME_LENGTH = 120;
const MAX_PARTIES = 20;
const MAX_CUES = 8;

const compile = (vocabulary: Vocabulary) => {
  const form = `${vocabulary.any('companyForms')}\\.?`;
  const item = '\\(?[\\dA-Za-z٠-٩]{1,3}[.)-] ';
  const and = vocabulary.any('conjunctions');
  return {
    cue: new RegExp(`${WORD_START}${vocabulary.any('partyCues')}`, 'gi'),
    recital: new RegExp(`(?:^|\\n)${vocabulary.any('recitalCues')}`, 'i'),
    labelled: new RegExp(`(?<=^|\\n)(?:${item})?(${vocabulary.any('partyLabels')}) ?:\\s?`, 'gi'),
    lead: new RegExp(`(?:[\\s:,;،/–-]|${item}|${vocabulary.any('conjunctions', 'partyLeads')}){0,14}`, 'iy'),
    word: new RegExp(`[ \\u00a0]?([${LETTER}\\d&\\[][^\\s,;:،("“«]*|\\([A-Z][\\w ]{1,20}\\)(?= [A-Z]))`, 'y'),
    form: new RegExp(`,? ${form}(?! (?:au|à|de) )`, 'iy'),
    endsInForm: new RegExp(`${WORD_START}${form}$`, 'i'),
    and: new RegExp(`,? ${and} `, 'iy'),
    next: new RegExp(`(?:[,;)،] ?|\\s)${and}[:,]?\\s(?![a-z])|\\n(?=${item})|\\nو`, 'i'),
  };
};

function openingOf(lines: readonly Line[], terms: readonly FoundTerm[], to: number): Opening {
  const starts = new Map<number, number>();
  let text = '';
  for (let index = 0; index < to && text.length < MAX_OPENING_LENGTH; index++) {
    const { opens, source, start, paragraphEnd } = lines[index]!;
    if (!opens || source.kind === 'contents') continue;
    starts.set(index, text.length);
    text += `${source.text.slice(start, Math.min(paragraphEnd, start + MAX_OPENING_LENGTH))}\n`;
  }
  const roles = terms
    .filter(({ index, meaning }) => meaning === 'precedes' && starts.has(index))
    .map(({ index, from, to, range }) => {
      const shift = starts.get(index)! - lines[index]!.start;
      return { at: from + shift, end: to + shift, range };
    });
  const rangeAt = (start: number, end: number): TextRange => {
    const [index, offset] = [...starts].findLast(([, offset]) => offset <= start)!;
    const line = lines[index]!;
    return rangeOf(line, line.start + start - offset, line.start + end - offset);
  };
  return { text, roles, rangeAt };
}

/** The end of the name at `start`: capitalised words and a legal form, or in Arabic the words up to a comma. */
function nameEnd(text: string, start: number, vocabulary: Vocabulary): number {
  const { word, form, endsInForm } = vocabulary.compiled(compile);
  let end = start;
  for (let at = start; at - start < MAX_NAME_LENGTH; ) {
    const piece = matchAt(word, text, at)?.[1];
    if (!piece || vocabulary.has('conjunctions', piece)) break;
    at = word.lastIndex;
    if (isLower(piece[0]!) && piece === piece.toLowerCase()) {
      if (end > start && vocabulary.has('ofWords', piece)) continue;
      break;
    }
    if (isRightToLeft(piece) && end > start && vocabulary.has('descriptionCues', piece)) break;
    end = at;
    if (piece.endsWith('.') && piece.length > 4 && !endsInForm.test(piece) && !/\..+\./.test(piece)) return end - 1;
  }
  return end > start ? skip(form, text, end) : start;
}

/** "A, a company of X (the "Seller"), and B (the "Buyer")". */
function partiesAfter({ text, roles, rangeAt }: Opening, from: number, vocabulary: Vocabulary): Party[] {
  const { lead, recital, next, and } = vocabulary.compiled(compile);
  const stop = text.slice(from).search(recital);
  const limit = stop < 0 ? text.length : from + stop;
  const parties: Party[] = [];
  for (let at = from; at < limit && parties.length < MAX_PARTIES; ) {
    const start = skip(lead, text, at);
    const end = nameEnd(text, start, vocabulary);
    if (end === start || start >= limit) break;
    const party: Party = { name: rangeAt(start, end) };
    parties.push(party);
    at = end;
    if (matchAt(and, text, end) && !isLower(text[and.lastIndex] ?? '')) continue;
    const reach = Math.min(limit, end + MAX_DESCRIPTION_LENGTH);
    const role = roles.find((role) => role.at >= end && role.at < reach);
    const separator = text
      .slice(end, role?.at ?? reach)
      .search(/\n(?:and|et|و)[:,]?\s|\n\(?\d[.)] |(?<=[a-z]{3}),? and (?=[A-Z][^,]{2,60},? (?:Inc|LLC|Ltd|a |an ))/i);
    if (separator >= 0) at = end + separator;
    else if (!role) break;
    else {
      party.role = role.range;
      at = skip(/[^()\n]{0,160}\)/y, text, role.end);
      if (matchAt(/[,;] (?=[A-Z])/y, text, at)) continue;
      const rest = text.slice(at, Math.min(limit, at + 200));
      const gap = rest.search(next);
      if (gap < 0 || /\. [A-Z]/.test(rest.slice(0, gap))) break;
      at += gap + (rest[gap] === ')' ? 1 : 0);
    }
  }
  return parties;
}

/** "Party A: Name". */
function labelledParties({ text, rangeAt }: Opening, vocabulary: Vocabulary): Party[] {
  const matches = [...text.matchAll(vocabulary.compiled(compile).labelled)].slice(0, MAX_PARTIES);
  return matches.flatMap((match) => {
    const start = match.index + match[0].length;
    const end = nameEnd(text, start, vocabulary);
    const role = match.index + match[0].indexOf(match[1]!);
    return end > start ? { name: rangeAt(start, end), role: rangeAt(role, role + match[1]!.length) } : [];
  });
}

/** The parties that are named before the line `to`. A cover may name them too; the list with most roles is taken. */
export function findParties(
  lines: readonly Line[],
  terms: readonly FoundTerm[],
  to: number,
  vocabulary: Vocabulary,
): Party[] {
  const opening = openingOf(lines, terms, to);
  const cues = [...opening.text.matchAll(vocabulary.compiled(compile).cue)].slice(0, MAX_CUES);
  const lists = [
    labelledParties(opening, vocabulary),
    ...cues.map((cue) => partiesAfter(opening, cue.index + cue[0].length, vocabulary)),
  ];
  const worth = (parties: Party[]): number =>
    parties.filter(({ role }) => role).length * 2 + Math.min(parties.length, 2);
  const best = lists.reduce((best, parties) => (worth(parties) > worth(best) ? parties : best));
  return worth(best) >= 2 ? best : [];
}
