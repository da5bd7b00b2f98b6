import { list } from '../../lists.ts';
import type { PartyWords } from './words.ts';

export const en: PartyWords = {
  roles: list(`landlord, tenant, lessor, lessee, buyer, seller, purchaser, vendor, supplier, customer, client, provider,
    service provider, contractor, subcontractor, consultant, employer, employee, executive, licensor, licensee, lender,
    borrower, guarantor, franchisor, franchisee, distributor, reseller, manufacturer, sponsor, agent, principal, owner,
    investor, assignor, assignee, shipper, carrier, discloser, recipient, disclosing party, receiving party, controller,
    processor, company, partner, developer, publisher, mortgagor, mortgagee, claimant, plaintiff, defendant, petitioner,
    respondent, applicant, appellant, registrant`),
  standIns: list(`undersigned, party, parties, you, we, us, i, it, them, each, entity, person, individual, name, insert,
    date, agreement, contract, witness, signature, address, title, this, as, whereas, witnesseth, illegible, recitals, affiliates, subsidiaries`),
  finalForms:
    list(`limited liability company, g.i.e, inc, incorporated, llc, l.l.c, ltd, limited, lp, l.p, llp, l.l.p, lllp, pllc, plc, p.l.c, p.c, corp,
    n.a, gmbh, ag, kg, kgaa, se, b.v, bv, n.v, nv, s.p.a, spa, s.r.l, srl, s.l, ltda, ab, oy, oyj, a/s, asa, s.a, sa, s.a.s, sas, sarl, aps,
    k.k, ulc, bhd, berhad, pjsc, jsc, fze, fzco, fz-llc, w.l.l, s.a. de c.v, s.à r.l, s.a.r.l, dac, cic`),
  bodyWords: list(`corporation, company, co, pte, pty, pvt, sdn, bank, trust, fund, university, college, institute,
    foundation, association, society, council, authority, agency, ministry, department, partnership, partners, group,
    holdings, hospital, cooperative, government`),
  particles: list('of, for, the, de, del, della, di, da, do, du, la, van, von, der, den, bin, bint, al, el, y'),
  suffixes: list('jr, sr, ii, iii'),
  honorifics: list('mr, mrs, ms, miss, dr, prof, sir, messrs, m/s'),
  descriptors: list(`a, an, having, with, whose, which, who, located, residing, domiciled, registered, incorporated in,
    incorporated under, organized, organised, established, headquartered, represented, acting, on behalf, hereinafter,
    hereafter, herein, doing business, trading as, d/b/a, dba, t/a, f/k/a, formerly, including, together, company number,
    company no, abn, acn`),
  addressWords: list(`street, st, avenue, ave, road, rd, boulevard, blvd, drive, lane, parkway, highway, suite, floor,
    building, box, plaza, square`),
  signerLeads: list(`signed for and on behalf of, for and on behalf of, signed on behalf of, on behalf of, signed for,
    executed as a deed by, executed by, approved for, signed by, accepted by, agreed by, for`),
  offices: list(`president, officer, director, secretary, treasurer, chairman, chair, manager, counsel, partner, member,
    signatory, ceo, cfo, coo, principal, vp, svp, evp, title, its, witness, notary`),
  nameFields: list('name, legal name, full name, company name'),
};
