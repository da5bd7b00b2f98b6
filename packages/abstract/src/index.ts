export { abstract } from './abstract.ts';
export { abstractRows, type Entry, FACT_LABELS, type Row } from './rows.ts';
export type { Abstract, Evidence, Fact, PartyFact, Provision } from './types.ts';
