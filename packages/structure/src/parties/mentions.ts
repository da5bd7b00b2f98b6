// A letter or a declaration has no list of parties: it names them in passing, each with its role.
import { type Vocabulary, WORD_START } from '@pdfx/languages';
import { type Named, roleBetween } from './lists.ts';
import { isDescribed, readName } from './names.ts';
import type { Opening } from './opening.ts';

/** Characters from the start of a document within which it says who is speaking, and from a name to its role. */
const INTRODUCTION_LENGTH = 2500;
const ROLE_REACH = 160;
const RUN_START = new RegExp(`${WORD_START}(?<![\\d.&'’/-]|[A-Z]\\S* (?:& )?)[A-Z\\d]`, 'g');

/** The organisations and people that the first paragraphs name. Those without a role are named on a line of their own. */
export function mentionedParties(opening: Opening, vocabulary: Vocabulary): Named[] {
  const { text } = opening;
  const found: Named[] = [];
  let taken = 0;
  for (const { index } of text.slice(0, INTRODUCTION_LENGTH).matchAll(RUN_START)) {
    const name = index >= taken ? readName(text, index, vocabulary, true) : undefined;
    if (!name) continue;
    taken = name.end;
    const isIntroduced =
      name.isBody || isDescribed(text, name, vocabulary) || /^,? ?\(/.test(text.slice(name.end, name.end + 3));
    const role = isIntroduced ? roleBetween(opening, name.end, name.end + ROLE_REACH, vocabulary) : undefined;
    const isPerson =
      role && vocabulary.topic('parties').has('roles', role.text) && text.slice(name.start, name.end).includes(' ');
    const isParty = name.isBody || isPerson;
    if (!isParty || (!role && index > 0 && text[index - 1] !== '\n')) continue;
    found.push({ name, role });
    taken = role?.end ?? taken;
  }
  return found;
}
