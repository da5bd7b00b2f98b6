/** Where the contract says something. */
export interface Evidence {
  /** The passage, as printed. `locate` finds it. */
  quote: string;
  /** Such as `Clause 14.2 (p. 8)`, or `p. 1` outside the clauses. */
  citation: string;
  /** The id of the clause that the passage stands in. */
  clause: string | null;
  page: number;
}

export interface Fact extends Evidence {
  value: string;
  /** How the value came about, where it was not simply read: computed, converted, or left as printed. */
  note?: string;
}

export interface PartyFact extends Fact {
  /** The term that stands for the party, such as "Supplier". */
  role: string | null;
}

export interface Provision extends Evidence {
  kind: string;
  /** From 0 to 1. */
  confidence: number;
}

/** A fact that the contract does not state is null, or an empty list. */
export interface Abstract {
  title: Fact | null;
  parties: PartyFact[];
  /** ISO dates. */
  agreementDate: Fact | null;
  effectiveDate: Fact | null;
  expirationDate: Fact | null;
  /** ISO durations in one unit: P3Y, P18M, P90D. */
  term: Fact | null;
  renewalTerm: Fact | null;
  nonRenewalNotice: Fact | null;
  /** States or countries, by their English names. */
  governingLaw: Fact[];
  /** The courts or the arbitration to which disputes go. */
  forum: Fact | null;
  provisions: Provision[];
}
