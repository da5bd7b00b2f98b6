import { describe, expect, test } from 'vitest';
import {
  divisionRank,
  endsInCitation,
  isBareLabel,
  isCaption,
  isSignatureLine,
  labelKind,
  labelLength,
  NARROWEST_DIVISION,
  signatureFieldAt,
  vocabularyOf,
} from '../src/index.ts';

const vocabulary = vocabularyOf();

describe('what a line starts with', () => {
  test.each([
    ['• Keys', 'bullet'],
    ['§ Keys', 'bullet'],
    ['4.2 Keys', 'item'],
    ['(iv) keys', 'item'],
    ['[12] The keys', 'item'],
    ['3 ° Les clés', 'item'],
    ['ثانياً: المفاتيح', 'item'],
    ['Addendum 1', 'division'],
    ['Article Eleven', 'division'],
    ['§ 4 Keys', 'division'],
    ['Première partie', 'division'],
    ['(المادة الأولى)', 'division'],
  ])('%s is a label', (text, kind) => expect(labelKind(text, vocabulary)).toBe(kind));

  test.each([
    '4 keys',
    '1.000 keys',
    '0.5 kg',
    '2019. Then',
    '03.11.2021',
    'R. A. Stone',
    'e-mail',
    'Section 4.2 of the lease',
    'Article 7, which',
    'Section 3(b) above',
    'section 5',
    '(Article 5)',
    'Partners agree',
  ])('%s is none', (text) => expect(labelKind(text, vocabulary)).toBeUndefined());

  test('a label has a length, and may stand alone', () => {
    expect(['4.2(a) Keys', '(b) keys', 'Keys'].map((text) => labelLength(text, vocabulary))).toEqual([6, 3, 0]);
    expect(['(a)', 'Section 2.1', 'Section 2.1 Keys'].map((text) => isBareLabel(text, vocabulary))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each([
    [['Schedule 1', 'Part 1', 'Chapter 1', 'Section 1', 'Subsection 1', 'Article 1']],
    [['Annexe 1', 'Livre I', 'Titre I', 'Chapitre I', 'Section 1', 'Sous-section 1', 'Article 1']],
    [['الملحق 1', 'الباب الأول', 'الفصل الأول', 'المادة 1']],
  ])('%j get narrower', (texts) => {
    const ranks = texts.map((text) => divisionRank(text, vocabulary));
    expect(ranks).toEqual([...new Set(ranks)].sort((a, b) => a - b));
    expect([ranks[0], ranks.at(-1)]).toEqual([0, NARROWEST_DIVISION]);
  });

  test('a caption is no mention of one', () => {
    const texts = ['Figure 2. Sales', 'Tableau n° 3 : Ventes', 'جدول رقم (٣): المبيعات', 'Figure 2 shows'];
    expect(texts.map((text) => isCaption(text, vocabulary))).toEqual([true, true, true, false]);
    expect(
      ['as in Section', 'see Tables', 'at the intersection'].map((text) => endsInCitation(text, vocabulary)),
    ).toEqual([true, true, false]);
  });
});

test('signature fields are told by what they hold', () => {
  const texts = ['By: ____', '/s/ A. Stone', 'التوقيع:', 'Nom : Roux', 'Title____', 'Date:', 'By then it was late'];
  expect(texts.map((text) => signatureFieldAt(text, 0, vocabulary))).toEqual([
    'signature',
    'signature',
    'signature',
    'signer',
    'signer',
    'date',
    undefined,
  ]);
  expect(['Seller /s/ Stone', 'Name: Stone', 'Date: 4 May'].map((text) => isSignatureLine(text, vocabulary))).toEqual([
    true,
    true,
    false,
  ]);
});
