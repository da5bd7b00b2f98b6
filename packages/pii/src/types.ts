import type { Language } from '@pdfx/languages';
import type { PiiMap } from './map/map.ts';

export type BuiltInKind =
  | 'PERSON'
  | 'COMPANY'
  | 'ADDRESS'
  | 'EMAIL'
  | 'TERM'
  | 'PHONE'
  | 'IP_ADDRESS'
  | 'IBAN'
  | 'ACCOUNT'
  | 'CARD'
  | 'NATIONAL_ID'
  | 'ID_NUMBER'
  | 'PASSPORT'
  | 'DRIVING_LICENCE'
  | 'BIRTH_DATE'
  | 'MEDICAL_ID'
  | 'INSURANCE_ID'
  | 'DIAGNOSIS'
  | 'SALARY';

export interface Span {
  start: number;
  end: number;
}

/** The kind and place of a value. */
export interface Finding extends Span {
  kind: string;
}

/** A finding on its way to a placeholder. */
export interface Match extends Finding {
  /** Shared by the spellings of one value, such as a full name and the surname alone. */
  identity: string;
}

export type ChecksumName = 'luhn' | 'iban' | 'ssn' | 'nino' | 'nir' | 'kuwait' | 'phone';

/** With `context`, `checksum` or both, a match counts when one of them holds. With neither, every match counts. */
export interface Recogniser {
  /** Capitals and underscores. It names the placeholder. */
  kind: string;
  /** The source of a regular expression. It sees ASCII digits and letters without accents. */
  pattern: string;
  /** Words that stand shortly before a value. */
  context?: readonly string[];
  checksum?: ChecksumName;
}

/** A caller's own finder, such as an NER model. Its offsets are into `text`. */
export type Detector = (text: string) => readonly Finding[] | Promise<readonly Finding[]>;

/** Plain data, apart from `detectors`. */
export interface PiiOptions {
  /** Always redacted, whatever their case, accents and spacing. */
  terms?: readonly string[];
  /** Never redacted, unless they are part of a longer value. */
  keep?: readonly string[];
  /** Also redact the names of companies. */
  companies?: boolean;
  /** Languages beside English, French and Arabic, whose labels and words of address are read too. */
  languages?: readonly Language[];
  recognisers?: readonly Recogniser[];
  detectors?: readonly Detector[];
  /** Its values keep their placeholders. It is left as it is: the result has the extended copy. */
  map?: PiiMap;
}
