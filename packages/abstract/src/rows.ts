// An abstract as people read it.
import type { Abstract, Evidence, Fact, PartyFact, Provision } from './types.ts';

export interface Entry extends Evidence {
  /** A fact's value in words, such as "3 years"; or a provision's quote. */
  text: string;
  note?: string;
  confidence?: number;
}

export interface Row {
  label: string;
  /** None where the contract does not say. */
  entries: Entry[];
}

export const FACT_LABELS: Record<Exclude<keyof Abstract, 'provisions'>, string> = {
  title: 'Title',
  parties: 'Parties',
  agreementDate: 'Agreement date',
  effectiveDate: 'Effective date',
  expirationDate: 'Expiry date',
  term: 'Term',
  renewalTerm: 'Renewal term',
  nonRenewalNotice: 'Notice to stop a renewal',
  governingLaw: 'Governing law',
  forum: 'Forum',
};
const UNITS: Record<string, string> = { D: 'day', W: 'week', M: 'month', Y: 'year' };

function inWords(fact: Fact | PartyFact): string {
  if ('role' in fact) return fact.role ? `${fact.value} (${fact.role})` : fact.value;
  return fact.value.replace(
    /^P(\d+)([DWMY])$/,
    (_, count, unit) => `${count} ${UNITS[unit]}${count === '1' ? '' : 's'}`,
  );
}

/** "Cap on liability" for `cap-on-liability`. */
const labelOf = ({ kind }: Provision): string =>
  kind
    .replace(/(?<!\bnon|\bno|\banti|\bpost|\bthird)-/g, ' ')
    .replace(/\bip\b/, 'IP')
    .replace(/^./, (letter) => letter.toUpperCase());

/** A row for every fact, in a fixed order, and one for each kind of provision that was found. */
export function abstractRows(abstract: Abstract): { facts: Row[]; provisions: Row[] } {
  const facts = Object.entries(FACT_LABELS).map(([name, label]) => ({
    label,
    entries: [abstract[name as keyof typeof FACT_LABELS] ?? []]
      .flat()
      .map((fact) => ({ ...fact, text: inWords(fact) })),
  }));
  const provisions = [...new Set(abstract.provisions.map(labelOf))].sort().map((label) => ({
    label,
    entries: abstract.provisions
      .filter((provision) => labelOf(provision) === label)
      .map((provision) => ({ ...provision, text: provision.quote })),
  }));
  return { facts, provisions };
}
