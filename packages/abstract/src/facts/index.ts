import type { IsKind } from '../provisions/kinds.ts';
import type { Contract } from '../text/contract.ts';
import type { Abstract } from '../types.ts';
import { findAgreementDate, findEffectiveDate, undertakingStart } from './dates.ts';
import { findForum } from './forum.ts';
import { findGoverningLaw } from './law.ts';
import { findParties } from './parties.ts';
import { Points } from './points.ts';
import { findRenewal } from './renewal.ts';
import { findTerm } from './term.ts';
import { findTermStatements } from './term-statements.ts';
import { findTitle } from './title.ts';

export function findFacts(contract: Contract, isKind: IsKind): Omit<Abstract, 'provisions'> {
  const title = findTitle(contract);
  const agreementDate = findAgreementDate(contract);
  const points = new Points(contract, () => agreementDate);
  const statements = findTermStatements(contract, points, isKind);
  const termStart = statements[0]?.start && points.resolve(statements[0].start);
  const isStartOpen = !points.termsLike('startTerms').some((term) => points.isDefined(term));
  const effectiveDate =
    findEffectiveDate(contract, points, termStart) ??
    (isStartOpen ? undertakingStart(contract, title, agreementDate) : undefined);
  const { term, expirationDate } = findTerm(
    contract,
    points,
    statements,
    effectiveDate ?? (isStartOpen ? agreementDate : undefined),
  );
  const { renewalTerm, nonRenewalNotice } = findRenewal(contract, term, isKind);
  return {
    title: title ?? null,
    parties: findParties(contract),
    agreementDate: agreementDate ?? null,
    effectiveDate: effectiveDate ?? null,
    expirationDate: expirationDate ?? null,
    term: term ?? null,
    renewalTerm: renewalTerm ?? null,
    nonRenewalNotice: nonRenewalNotice ?? null,
    governingLaw: findGoverningLaw(contract, isKind),
    forum: findForum(contract) ?? null,
  };
}
