import type { Outline } from '@pdfx/core';
import { matchesOf, skeleton, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Line, LineSpan } from '../lines.ts';
import type { FoundTerm } from '../terms/terms.ts';
import { type Named, partiesFrom } from './lists.ts';
import { mentionedParties } from './mentions.ts';
import { type Opening, openingOf } from './opening.ts';
import { labelledParties } from './particulars.ts';
import { findSigners } from './signers.ts';

type Party = Outline['parties'][number];

interface Candidate extends Party {
  key: string;
}

const MAX_CUES = 16;
/** Characters before "between" in which the document calls itself an agreement. */
const SELF_NAME_REACH = 400;
/** Characters into the clauses within which the first of them may still name the parties. */
const FIRST_CLAUSE_REACH = 1500;

const compile = (vocabulary: Vocabulary) => ({
  cue: new RegExp(`${WORD_START}${vocabulary.any('partyCues')}`, 'gi'),
  agreement: new RegExp(`${WORD_START}${vocabulary.any('agreementWords')}`, 'i'),
  form: new RegExp(
    `^the |${WORD_START}(?:${vocabulary.any('companyForms')}|${vocabulary.topic('parties').any('finalForms')})`,
    'gi',
  ),
});

/** How well the first two names of a list show it to be one of parties. */
const worth = (list: readonly Named[]): number =>
  list.slice(0, 2).reduce((sum, { name, role }) => sum + 1 + Number(name.isBody) + (role ? 2 : 0), 0);
const COMPLETE = 6;

/** The lists after "between" and its like, in a sentence about an agreement or under a heading of their own. */
function bestList(opening: Opening, vocabulary: Vocabulary): Named[] {
  const { text, bodyStart } = opening;
  const { cue, agreement } = vocabulary.compiled(compile);
  const firstWord = ({ name }: Named): string => skeleton(text.slice(name.start, name.end).split(' ')[0]!);
  /** The opening says again, and more fully, what the cover said. A later list of other names is of another contract. */
  const repeats = (list: Named[], cover: Named[]): boolean =>
    list.some((party) => cover.some((other) => firstWord(other) === firstWord(party)));
  let best = labelledParties(opening, vocabulary).filter(({ name }) => name.start < bodyStart + FIRST_CLAUSE_REACH);
  for (const { 0: word, index } of matchesOf(cue, text).slice(0, MAX_CUES)) {
    const list = partiesFrom(opening, index + word.length, vocabulary);
    const isHeading = (index === 0 || text[index - 1] === '\n') && /^ ?[:\n]/.test(text.slice(index + word.length));
    const isAboutAgreement = agreement.test(text.slice(Math.max(0, index - SELF_NAME_REACH), index));
    const roles = list.filter(({ role }) => role).length;
    const isEarly = index < bodyStart + FIRST_CLAUSE_REACH;
    const isIntroduced = isHeading || isAboutAgreement;
    if (worth(list) < 2 || !(isEarly ? isIntroduced || roles > 1 : isIntroduced && roles > 0)) continue;
    if (worth(list) > worth(best) && (best.length < 2 || repeats(list, best))) best = list;
    if (worth(best) >= COMPLETE) return best;
  }
  if (best.length >= 2) return best;
  // Or a paragraph opens with its parties.
  for (const { index } of text.slice(0, Math.min(bodyStart, FIRST_CLAUSE_REACH)).matchAll(/(?<=\n)[A-Z]/g)) {
    const list = partiesFrom(opening, index, vocabulary);
    if (list[0]?.name.isBody && list[0].role && list[1]?.role) return list;
  }
  return best;
}

/**
 * The parties, from the opening's list, a cover sheet or a table of particulars. Where those name fewer than two, the
 * others are those who sign, and those whom the first paragraphs give a role.
 */
export function findParties(
  lines: readonly Line[],
  terms: readonly FoundTerm[],
  firstClause: number,
  signatures: readonly LineSpan[],
  vocabulary: Vocabulary,
): Party[] {
  const opening = openingOf(lines, terms, firstClause, vocabulary);
  const keyOf = (name: string): string => skeleton(name.replace(vocabulary.compiled(compile).form, ''));
  const candidate = ({ name, role }: Named): Candidate => ({
    key: keyOf(opening.text.slice(name.start, name.end)),
    name: opening.rangeAt(name),
    role: role?.range,
  });
  const parties: Candidate[] = [];
  const add = (party: Candidate): void => {
    if (party.key && !parties.some(({ key }) => key === party.key)) parties.push(party);
  };
  for (const named of bestList(opening, vocabulary)) add(candidate(named));
  if (parties.length < 2) {
    const signers = findSigners(lines, signatures, vocabulary).map(({ name, text }) => ({ name, key: keyOf(text) }));
    const mentioned = mentionedParties(opening, vocabulary)
      .map(candidate)
      .sort((a, b) => Number(!a.role) - Number(!b.role));
    const signing = mentioned.filter(({ key }) => signers.some((signer) => signer.key === key));
    for (const party of signing) add(party);
    // With no list at all, as in a joint declaration, everyone who signs is a party.
    if (parties.length === 0) for (const signer of signers) add(signer);
    for (const party of [...signers, ...mentioned.filter(({ role }) => role)]) if (parties.length < 2) add(party);
  }
  return parties.map(({ name, role }) => (role ? { name, role } : { name }));
}
