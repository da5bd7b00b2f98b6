// "Party A: Name", and the rows of a table of particulars: "Customer | Name".
import { matchesOf, skip, type Vocabulary } from '@pdfx/languages';
import type { Named } from './lists.ts';
import { readName } from './names.ts';
import type { Opening } from './opening.ts';

const compile = (vocabulary: Vocabulary) => {
  const words = vocabulary.topic('parties');
  const field = `${words.any('nameFields')}`;
  const role = `(${vocabulary.any('partyLabels')}|${words.any('roles')})`;
  const before = `(?:\\(?[\\dA-Za-z٠-٩]{1,3}[.)-] )?(?:(?:${field}(?: ${vocabulary.any('ofWords')})?|${vocabulary.any('articles', 'termLeads')}) ?){0,2}`;
  const after = `(?:['’]s)?(?: ${field})?(?: ?\\([^()\\n]{1,60}\\))?`;
  return {
    label: new RegExp(`(?<=^|\\n)${before}${role}${after} ?([:：/]|(?=\\n))`, 'gid'),
    lead: new RegExp(`\\s{0,3}(?:${field} ?:\\s?)?(?:${vocabulary.any('partyLeads')}[ /]+)?`, 'iy'),
  };
};

export function labelledParties(opening: Opening, vocabulary: Vocabulary): Named[] {
  const { text } = opening;
  const { label, lead } = vocabulary.compiled(compile);
  return matchesOf(label, text).flatMap((match) => {
    const end = match.index + match[0].length;
    const name =
      match[2] || opening.endsCell(end) ? readName(text, skip(lead, text, end), vocabulary, true) : undefined;
    // In a glossary the same form defines: "Customer: Any person who".
    if (!name || (!name.isBody && !/^(?:[\n,،]| ?\(| [\u0621-\u064a])/.test(text.slice(name.end, name.end + 2))))
      return [];
    const [start, roleEnd] = match.indices![1]!;
    return { name, role: opening.roleAt({ start, end: roleEnd }) };
  });
}
