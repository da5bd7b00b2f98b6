import type { CueRole } from '../language/language.ts';
import { type Cue, findCues, wordsOf } from '../language/vocabulary.ts';
import { plain } from '../text/view.ts';

/** What a header says of the cells of its column or row. */
export interface Label {
  /** The header up to the end of its last label: "Salary (AED)" labels its cells as "Salary". */
  text: string;
  /** Only a person has such a value. */
  isPersonal: boolean;
  /** It is only a word such as "Tenant", which a cell of data can hold as well. */
  isRole: boolean;
  /** Each cell is one value of this kind, whatever it looks like. */
  fills?: 'PERSON' | 'ADDRESS';
}

/** In characters: room for the question of a form. A longer header is a paragraph. */
const MAX_HEADER_LENGTH = 160;
const ASIDE = /\([^()]*\)|\[\D[^[\]]*\]|[*?:]/g;

/** These stand within values, so a cell that holds one is no header. */
const NOT_LABELS: readonly CueRole[] = [
  'honorific',
  'street',
  'streetAfter',
  'streetBefore',
  'streetBeforeNumber',
  'flat',
  'unit',
];
const PERSONAL: readonly CueRole[] = ['BIRTH_DATE', 'NATIONAL_ID', 'PASSPORT', 'MEDICAL_ID', 'SALARY'];
const ROLES: readonly CueRole[] = ['nameLabel', 'beforeName', 'recordField'];

/** "applicantLast_name[0]" as "applicant Last name". */
export const spelledOut = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\d_.[\]\s]+/g, ' ')
    .trim();

const isNameWord = (word: string): boolean => wordsOf('nameHeaders').has(word.toLowerCase());
const spans = (words: string, cues: readonly Cue[], role: CueRole): boolean =>
  cues.some(({ value, start, end }) => value === role && start === 0 && end === words.length);

/** "Surname", "Tenant" and "Name of the tenant", but not "Bank name", "Tenant number" or "From". */
function headsNames(words: string, cues: readonly Cue[]): boolean {
  if (cues.some(({ value }) => value === 'nameField')) return true;
  const all = words.toLowerCase().split(/[\s/&'-]+/);
  const rest = all.filter((word) => word.length > 1 && !wordsOf('headerFillers').has(word));
  const person = rest.filter((word) => !isNameWord(word)).join(' ');
  if (person === '') return rest.length > 0;
  const roles = findCues(`${person}:`);
  return spans(person, roles, 'nameLabel') || (rest.some(isNameWord) && spans(person, roles, 'beforeName'));
}

function labelIn(words: string): Label | undefined {
  const all = findCues(`${words}:`).filter(({ value }) => !NOT_LABELS.includes(value));
  const fills = headsNames(words, all) ? 'PERSON' : spans(words, all, 'addressLabel') ? 'ADDRESS' : undefined;
  // "Product name" is no label of a person.
  const cues = all.filter(
    ({ value, start }) => !ROLES.includes(value) || start === 0 || !isNameWord(words.slice(start)),
  );
  if (cues.length === 0 && !fills) return;
  return {
    text: fills ? words : words.slice(0, Math.max(...cues.map((cue) => cue.end))),
    isPersonal: cues.some(({ value }) => PERSONAL.includes(value)),
    isRole: cues.every(({ value }) => ROLES.includes(value)) && !words.split(' ').some(isNameWord),
    fills,
  };
}

export function labelOf(header: string): Label | undefined {
  if (header === '' || header.length > MAX_HEADER_LENGTH) return;
  const written = plain(header);
  const bare = written.replace(ASIDE, ' ');
  return labelIn(spelledOut(bare)) ?? (bare === written ? undefined : labelIn(spelledOut(written)));
}
