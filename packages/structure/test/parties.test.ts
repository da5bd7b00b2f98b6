import { expect, test } from 'vitest';
import { detectStructure } from '../src/index.ts';
import { ARABIC, ENGLISH, FRENCH } from './samples.ts';

const partiesOf = (text) => detectStructure(text).parties.map(({ name, role }) => (role ? `${name} = ${role}` : name));
const CLAUSES = '\n\n1. Rent\n\nThe rent is due monthly.\n\n2. Keys\n\nThe keys are handed back.';

test('parties have their roles, in three languages', () => {
  expect(partiesOf(ENGLISH)).toEqual(['Larkspur Apiaries, Inc. = Keeper', 'Tall Fir Orchards Ltd = Grower']);
  expect(partiesOf(FRENCH)).toEqual(['Miel du Vercors = Apiculteur', 'Odile Ferrandon = Producteur']);
  expect(partiesOf(ARABIC)).toEqual(['شركة مناحل الوادي = المؤجر', 'شركة بساتين الدلتا = المستأجر']);
});

test.each([
  ['bare names', 'This lease is between Ann Quill and Mr Bo Marsh.', ['Ann Quill', 'Bo Marsh']],
  [
    'a numbered list',
    `PARTIES\n\n(1) QUILL HOMES LIMITED of Ely (the "Landlord")\n\n(2) BO MARSH of Soham (the "Tenant")${CLAUSES}`,
    ['QUILL HOMES LIMITED = Landlord', 'BO MARSH = Tenant'],
  ],
  [
    'descriptions that hold names of their own',
    `This Agreement is made by and between Reed and Rush Trading Company, a company incorporated in England and Wales, having its office at 4 Mill Lane, Ely ("Seller"), and eelpie.com, Inc., of Dover, DE 19901, U.S.A. and Fen (UK) Ltd (together the "Buyer").`,
    ['Reed and Rush Trading Company = Seller', 'eelpie.com, Inc.', 'Fen (UK) Ltd = Buyer'],
  ],
  [
    'a cover sheet',
    `SUPPLY AGREEMENT\n\nbetween\n\nQUILL HOMES LIMITED\n\nas Supplier\n\nand\n\nUniversity of Soham\n\nas Customer${CLAUSES}`,
    ['QUILL HOMES LIMITED = Supplier', 'University of Soham = Customer'],
  ],
  [
    'labels',
    'Party A: Quill Homes Co., Ltd.\n\nParty B: Bo Marsh',
    ['Quill Homes Co., Ltd. = Party A', 'Bo Marsh = Party B'],
  ],
  [
    'particulars',
    `ORDER FORM\n\nCustomer name: Fen Dairy LLC\n\nThe Supplier: Quill Homes plc${CLAUSES}`,
    ['Fen Dairy LLC = Customer', 'Quill Homes plc = Supplier'],
  ],
  [
    'a declaration and its signer',
    `As a condition of my work for Quill Homes, Inc. (the "Company"), I agree as follows.${CLAUSES}\n\nIN WITNESS WHEREOF I sign.\n\nQUILL HOMES, INC.\n\nBy: /s/ Ann Quill\n\nTitle: President\n\nEMPLOYEE:\n\n/s/ Bo Marsh`,
    ['Quill Homes, Inc. = Company', 'Bo Marsh'],
  ],
  [
    'a French list with a legal form in front',
    'BAIL\n\nEntre les soussignés :\n\nMonsieur Paul Osier, demeurant à Dole, ci-après « le Bailleur »,\n\nET\n\nLa SARL Fournil du Doubs, immatriculée au RCS de Dole, ci-après « le Preneur ».',
    ['Paul Osier = Bailleur', 'SARL Fournil du Doubs = Preneur'],
  ],
  [
    'Arabic labels',
    'عقد إيجار\n\nالطرف الأول: شركة الوادي للعقارات ذ.م.م، ومقرها دبي\n\nالطرف الثاني: السيد/ سالم بن راشد الحوسني، يحمل هوية رقم 1',
    ['شركة الوادي للعقارات ذ.م.م = الطرف الأول', 'سالم بن راشد الحوسني = الطرف الثاني'],
  ],
])('parties are read from %s', (_, text, parties) => expect(partiesOf(text)).toEqual(parties));

test.each([
  'Rainfall differs between March and April.',
  'This agreement is between The Landlord and The Tenant.',
  'This agreement is between [insert name] (the "Landlord") and ________ (the "Tenant").',
  'REGULATION 12 ON BRIDGES\n\nArticle 1\n\nTolls are shared between Member States and the Commission.',
  `Definitions\n\nCustomer: Any person who orders goods.${CLAUSES}`,
])('there is no party in: %s', (text) => expect(partiesOf(text)).toEqual([]));
