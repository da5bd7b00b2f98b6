import type { Outline, TextRange } from '@pdfx/core';
import {
  isAllCaps,
  isLower,
  isRightToLeft,
  isUpper,
  LETTER,
  matchAt,
  skip,
  type Vocabulary,
  WORD_START,
} from '@pdfx/languages';
import { type Line, rangeOf } from './lines.ts';
import { openParenthesis } from './terms/quoted.ts';
import type { FoundTerm } from './terms/terms.ts';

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
const MAX_CUES = 16;
/** Characters before "between" in which the document calls itself an agreement. */
const SELF_NAME_REACH = 300;
const REST_OF_PARENTHESIS = /[^()\n]{0,160}\)/y;
const COMMA_AND_NAME = /[,;]\s(?=[A-Z])/y;
/** A new paragraph of running text, or a new sentence, ends a party's description. */
const NEW_SENTENCE = /\s(?:This|THIS) |(?:\n|[a-z]{3}\. )(?:The|THE|Each) |\n.*\b(?:between|among)\b/;

const lineEnd = (text: string, at: number): number => (at < text.length ? text.indexOf('\n', at) : at);

const compile = (vocabulary: Vocabulary) => {
  const form = `${vocabulary.any('companyForms')}\\.?`;
  const item = '\\(?[\\dA-Za-z٠-٩]{1,3}[.)-] ';
  const and = vocabulary.any('conjunctions');
  return {
    cue: new RegExp(`${WORD_START}${vocabulary.any('partyCues')}`, 'gi'),
    agreement: new RegExp(`${WORD_START}${vocabulary.any('agreementWords')}`, 'i'),
    notRole: new RegExp(`${WORD_START}${vocabulary.any('agreementWords', 'notRoles')}$`, 'i'),
    recital: new RegExp(`(?:^|\\n)${vocabulary.any('recitalCues')}`, 'i'),
    labelled: new RegExp(`(?<=^|\\n)(?:${item})?(${vocabulary.any('partyLabels')}) ?:\\s?`, 'gi'),
    lead: new RegExp(`(?:[\\s:,;،/–-]|${item}|${vocabulary.any('conjunctions', 'partyLeads')}){0,14}`, 'iy'),
    word: new RegExp(`[ \\u00a0]?([${LETTER}\\d&\\[][^\\s,;:،("“«]*|\\([A-Z][\\w ]{1,20}\\)(?= [A-Z]))`, 'y'),
    form: new RegExp(`,? ${form}(?! (?:au|à|de) )`, 'iy'),
    endsInForm: new RegExp(`${WORD_START}${form}$`, 'i'),
    and: new RegExp(`,? ${and} `, 'iy'),
    /** What can stand between two parties. */
    separator: new RegExp(`(?:[,;،]? |\\n)${and}[:,]?\\s|\\n(?=${item}|و)`, 'gi'),
    /** What follows a party's name and never a street's: ", a Delaware corporation". */
    described: new RegExp(`, (?:${vocabulary.any('termLeads', 'companyForms')} |[a-z])| ?\\(`, 'y'),
  };
};

function openingOf(lines: readonly Line[], terms: readonly FoundTerm[], to: number, vocabulary: Vocabulary): Opening {
  const { notRole } = vocabulary.compiled(compile);
  const starts = new Map<number, number>();
  let text = '';
  for (let index = 0; index < to && text.length < MAX_OPENING_LENGTH; index++) {
    const { opens, source, start, paragraphEnd } = lines[index]!;
    if (!opens || source.kind === 'contents') continue;
    starts.set(index, text.length);
    text += `${source.text.slice(start, Math.min(paragraphEnd, start + MAX_OPENING_LENGTH))}\n`;
  }
  const isRole = ({ index, range }: FoundTerm): boolean =>
    !notRole.test(lines[index]!.source.text.slice(range.start, range.end));
  const roles = terms
    .filter((term) => term.meaning === 'precedes' && starts.has(term.index) && isRole(term))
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
  let hasOf = false;
  for (let at = start; at - start < MAX_NAME_LENGTH; ) {
    const piece = matchAt(word, text, at)?.[1];
    if (!piece) break;
    at = word.lastIndex;
    const name = text.slice(start, end);
    // After a name in capitals or a legal form, "of" starts the address.
    const isOf =
      end > start &&
      vocabulary.has('ofWords', piece) &&
      !isRightToLeft(piece) &&
      isAllCaps(name) === isAllCaps(piece) &&
      !endsInForm.test(name);
    // "Institute of Arts and Letters" is one name; "Acme and Zenith" are two.
    const isJoint = vocabulary.has('conjunctions', piece);
    hasOf ||= isOf;
    if (isOf || (isJoint && hasOf && !endsInForm.test(name))) continue;
    if (isJoint || (isLower(piece[0]) && !isUpper(piece)) || (end > start && vocabulary.has('descriptionCues', piece)))
      break;
    end = at;
    if (/^[^.]{4,}\.$/.test(piece) && !endsInForm.test(piece)) return end - 1;
  }
  return end > start ? skip(form, text, end) : start;
}

/** Where the next party starts, between two offsets. Inside a description, it has to look like one. */
function nextParty(
  text: string,
  from: number,
  to: number,
  isSure: boolean,
  vocabulary: Vocabulary,
): number | undefined {
  const { separator, lead, endsInForm, described } = vocabulary.compiled(compile);
  for (let match = matchAt(separator, text, from); match && match.index < to; match = separator.exec(text)) {
    const start = skip(lead, text, match.index);
    const end = nameEnd(text, start, vocabulary);
    const before = text.slice(from, match.index);
    if (isSure && /(?:^|[a-z)"”])\.\s[A-Z]/.test(before)) return undefined;
    if (end === start || openParenthesis(before) >= 0) continue;
    const isNamed =
      endsInForm.test(text.slice(start, end)) || (match[0].startsWith(',') && matchAt(described, text, end));
    if (isSure || isNamed || match[0].startsWith('\n')) return match.index;
  }
  return undefined;
}

/** "A, a company of X (the "Seller"), and B (the "Buyer")". */
function partiesAfter({ text, roles, rangeAt }: Opening, from: number, vocabulary: Vocabulary): Party[] {
  const { lead, recital, and } = vocabulary.compiled(compile);
  const stop = text.slice(from).search(recital);
  const limit = stop < 0 ? text.length : from + stop;
  const parties: Party[] = [];
  for (let at: number | undefined = from; at !== undefined && parties.length < MAX_PARTIES; ) {
    const start = skip(lead, text, at);
    const end = nameEnd(text, start, vocabulary);
    if (end === start || start >= limit) break;
    const party: Party = { name: rangeAt(start, end) };
    parties.push(party);
    const reach = Math.min(limit, end + MAX_DESCRIPTION_LENGTH);
    const role = roles.find(
      (role) => role.at >= end && role.at < reach && !NEW_SENTENCE.test(text.slice(end - 1, role.at)),
    );
    const isBare = matchAt(and, text, end) !== null && !isLower(text[and.lastIndex]);
    at = isBare ? end : nextParty(text, end, role?.at ?? Math.min(reach, lineEnd(text, end) + 1), false, vocabulary);
    if (at !== undefined || !role) continue;
    party.role = role.range;
    const after = skip(REST_OF_PARENTHESIS, text, role.end);
    at = matchAt(COMMA_AND_NAME, text, after)
      ? after
      : nextParty(text, after, Math.min(limit, lineEnd(text, lineEnd(text, after) + 1) + 1), true, vocabulary);
  }
  return parties;
}

/** Names without roles are parties only in a sentence about an agreement. */
function partiesAtCue(opening: Opening, cue: RegExpExecArray, vocabulary: Vocabulary): Party[] {
  const parties = partiesAfter(opening, cue.index + cue[0].length, vocabulary);
  const before = opening.text.slice(Math.max(0, cue.index - SELF_NAME_REACH), cue.index);
  return parties.some(({ role }) => role) || vocabulary.compiled(compile).agreement.test(before) ? parties : [];
}

function opensWithCompany({ text, roles }: Opening, at: number, vocabulary: Vocabulary): boolean {
  const name = text.slice(at, nameEnd(text, at, vocabulary));
  return (
    vocabulary.compiled(compile).endsInForm.test(name) &&
    roles.some((role) => role.at > at && role.at < lineEnd(text, at))
  );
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
  const opening = openingOf(lines, terms, to, vocabulary);
  const cues = [...opening.text.matchAll(vocabulary.compiled(compile).cue)].slice(0, MAX_CUES);
  const lists = [labelledParties(opening, vocabulary), ...cues.map((cue) => partiesAtCue(opening, cue, vocabulary))];
  // A letter names no "between": it opens with a company.
  const company = [...opening.text.matchAll(/(?<=\n)[A-Z]/g)]
    .map(({ index }) => index)
    .find((at) => opensWithCompany(opening, at, vocabulary));
  if (company !== undefined) lists.unshift(partiesAfter(opening, company, vocabulary));
  const worth = (parties: Party[]): number => parties.slice(0, 2).reduce((sum, { role }) => sum + (role ? 3 : 1), 0);
  const best = lists.reduce((best, parties) => (worth(parties) >= worth(best) ? parties : best));
  // After two parties with roles, a name without one is a part of the sentence that goes on.
  return worth(best) >= 2
    ? best.filter(({ role }, place) => role || place < 2 || (!best[place - 1]!.role && !best[0]!.role))
    : [];
}
