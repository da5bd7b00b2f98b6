import type { CueRole } from '../language/language.ts';
import type { Cue, Wording } from '../language/vocabulary.ts';
import { plain } from '../text/view.ts';
import { indexWords } from '../text/word-index.ts';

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

const PERSONAL: readonly CueRole[] = ['birthDate', 'nationalId', 'passport', 'medicalId', 'salary'];
/** The cues that can head a column. The others stand within values, or tell the kind of a document. */
const LABELS: readonly CueRole[] = [
  ...PERSONAL,
  'phone',
  'ipAddress',
  'iban',
  'account',
  'card',
  'cardCode',
  'cardExpiry',
  'idAcronym',
  'otherId',
  'drivingLicence',
  'insuranceId',
  'diagnosis',
  'postcode',
  'addressLabel',
  'nameField',
];

/** "applicantLast_name[0]" as "applicant Last name". */
export const spelledOut = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\d_.[\]\s]+/g, ' ')
    .trim();

const spans = (words: string, cues: readonly Cue[], role: CueRole): boolean =>
  cues.some(({ value, start, end }) => value === role && start === 0 && end === words.length);

/** "Surname", "Tenant" and "Name of the tenant", but not "Bank name", "Tenant number" or "From". */
function headsNames(words: string, cues: readonly Cue[], wording: Wording): boolean {
  if (cues.some(({ value }) => value === 'nameField')) return true;
  const rest = words.split(/[\s/&'-]+/).filter((word) => word.length > 1 && !wording.has('headerFillers', word));
  const person = rest.filter((word) => !wording.has('nameHeaders', word)).join(' ');
  return person === '' ? rest.length > 0 : spans(person, wording.cuesIn(indexWords(`${person}:`)), 'nameLabel');
}

function labelIn(words: string, wording: Wording): Label | undefined {
  const cues = wording.cuesIn(indexWords(`${words}:`));
  const labels = cues.filter(({ value }) => LABELS.includes(value));
  const fills = headsNames(words, cues, wording)
    ? 'PERSON'
    : spans(words, cues, 'addressLabel')
      ? 'ADDRESS'
      : undefined;
  if (labels.length === 0 && !fills && !spans(words, cues, 'nameLabel')) return;
  return {
    text: fills || labels.length === 0 ? words : words.slice(0, Math.max(...labels.map((cue) => cue.end))),
    isPersonal: labels.some(({ value }) => PERSONAL.includes(value)),
    isRole: labels.length === 0 && !words.split(' ').some((word) => wording.has('nameHeaders', word)),
    fills,
  };
}

export function labelOf(header: string, wording: Wording): Label | undefined {
  if (header === '' || header.length > MAX_HEADER_LENGTH) return;
  const written = plain(header);
  const bare = written.replace(ASIDE, ' ');
  return labelIn(spelledOut(bare), wording) ?? (bare === written ? undefined : labelIn(spelledOut(written), wording));
}
