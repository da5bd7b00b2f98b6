// "Between A, a company of X (the "Seller"), and B (the "Buyer")".
import { matchAt, skip, type Vocabulary, WORD_START } from '@pdfx/languages';
import { isDescribed, type Name, readName } from './names.ts';
import type { Opening, Role } from './opening.ts';

export interface Named {
  name: Name;
  role?: Role;
}

/** Characters of description between one party's name and the next. */
const MAX_DESCRIPTION_LENGTH = 900;
const MAX_PARTIES = 20;

const compile = (vocabulary: Vocabulary) => {
  const and = `${WORD_START}${vocabulary.any('conjunctions')}`;
  const words = vocabulary.topic('parties');
  return {
    lead: new RegExp(
      `(?:[\\s:,;،/–-]|["“](?=[^"”]{12})|\\(\\w{1,3}\\)|\\d{1,2}[.)-] |${and}|&|${vocabulary.any('partyLeads', 'partyCues')}){0,16}`,
      'iy',
    ),
    /** What can stand between two parties. A parenthesis is passed over whole. */
    separator: new RegExp(`\\((?:[^()\\n]|\\([^()\\n]*\\))*\\)|(${and}|[;؛]|\\n(?=&|\\(\\w{1,3}\\)|و))|[,،\\n]`, 'gi'),
    and: new RegExp(and, 'i'),
    recital: new RegExp(`(?:\\n|\\. )${vocabulary.any('recitalCues', 'operativeCues')}`, 'gi'),
    /** A role that stands alone on a line, or ends one, as on a cover sheet. */
    bareRole: new RegExp(
      `[\\s,–-]{0,3}(?:\\(|as )?(?:${vocabulary.any('articles', 'termLeads')} ?)?(${words.any('roles')})(?=[)\\n,])`,
      'iyd',
    ),
  };
};

/** A stop and then running text; or a new paragraph that is a sentence or a numbered heading. */
const SENTENCE_END =
  /(?:[a-z]{4}|[)"”\d])\.["”]?\s+(?:[A-Z]\S*\s){0,3}[a-z]{2}|\n[^\n]{0,40}\b(?:[Tt]his|THIS|shall|means|agrees?)\b|\.\n\w{1,2}\. [A-Z]+\b(?!.*\()/;
/** Characters from a name to a role that follows it at once. */
const ROLE_REACH = 60;

/** How a name stands in a list of parties. */
interface Place {
  /** After "and", a semicolon or an item's number, and not just a comma. */
  joined: boolean;
  /** The party before it has its role, or has no description. */
  expected: boolean;
}

/** Inside a description, a name must look like a party's, since "England and Wales, having…" is none. */
function isParty({ text, roles }: Opening, name: Name, { joined, expected }: Place, vocabulary: Vocabulary): boolean {
  const printed = text.slice(name.start, name.end);
  const words = printed.split(vocabulary.compiled(compile).and).map((part) => part.trim());
  if (words.every((word) => roles.some((role) => role.end < name.start && role.text === word))) return false;
  const hasRole =
    /^[, ]{0,3}\(/.test(text.slice(name.end, name.end + 4)) &&
    roles.some(({ start }) => start > name.end && start < name.end + ROLE_REACH);
  const described = isDescribed(text, name, vocabulary) && ((expected && joined) || printed.includes(' '));
  const signs = Number(name.isBody) + Number(described) + Number(hasRole);
  return signs + Number(joined) + Number(expected) >= 2 && (joined || name.isBody || (expected && signs > 0));
}

/** The next party that is named between two offsets. */
function nextName(opening: Opening, from: number, to: number, vocabulary: Vocabulary): Name | undefined {
  const { text, roles } = opening;
  const { separator, lead, and } = vocabulary.compiled(compile);
  const stop = text.slice(from - 1, to).search(SENTENCE_END);
  const limit = stop < 0 ? to : from + stop + 1;
  let match = matchAt(separator, text, from);
  while (match && match.index < limit) {
    const at = match.index + match[0].length;
    const after = match[0].startsWith('(') ? at : match.index;
    const start = skip(lead, text, after);
    const name = readName(text, start, vocabulary, true);
    const joined = match[1] !== undefined || and.test(text.slice(after, start));
    const isBare = /^[\s,;:–-]*$/.test(text.slice(from, start).replace(and, ''));
    const expected = isBare || roles.some((role) => role.start >= from && role.end <= at);
    if (name && isParty(opening, name, { joined, expected }, vocabulary)) return name;
    match = matchAt(separator, text, at);
  }
  return undefined;
}

export function roleBetween(
  { text, roles, roleAt }: Opening,
  from: number,
  to: number,
  vocabulary: Vocabulary,
): Role | undefined {
  const bare = matchAt(vocabulary.compiled(compile).bareRole, text, from)?.indices?.[1];
  if (bare) return roleAt({ start: bare[0], end: bare[1] });
  const role = roles.find(({ start }) => start >= from && start < to);
  return role && !SENTENCE_END.test(text.slice(from - 1, role.start)) ? role : undefined;
}

/** The parties of the list that starts at an offset. Its first place may be a blank, or "you". */
export function partiesFrom(opening: Opening, from: number, vocabulary: Vocabulary): Named[] {
  const { text } = opening;
  const { lead, recital } = vocabulary.compiled(compile);
  const limit = matchAt(recital, text, from)?.index ?? text.length;
  const reach = (at: number): number => Math.min(limit, at + MAX_DESCRIPTION_LENGTH);
  const after = (at: number): Name | undefined => nextName(opening, at, reach(at), vocabulary);
  const start = skip(lead, text, from);
  if (start >= limit) return [];
  // "Arts and Letters Ltd" is one name only if another party follows it.
  const joined = readName(text, start, vocabulary, true);
  const first = joined && after(joined.end) ? joined : readName(text, start, vocabulary);
  const parties: Named[] = [];
  for (let name = first ?? after(start); name && parties.length < MAX_PARTIES; ) {
    const next = after(name.end);
    parties.push({ name, role: roleBetween(opening, name.end, next?.start ?? reach(name.end), vocabulary) });
    name = next;
  }
  // After two parties, a bare name is a part of the sentence that goes on.
  const isVouchedFor = ({ name, role }: Named): boolean => !!role || name.isBody || isDescribed(text, name, vocabulary);
  return parties.filter(
    (party, place) => place < 2 || isVouchedFor(party) || !parties.slice(0, place).every(isVouchedFor),
  );
}
