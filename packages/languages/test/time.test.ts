import { expect, test } from 'vitest';
import { findDates, findPeriods, vocabularyOf } from '../src/index.ts';

const vocabulary = vocabularyOf();
const dates = (text) =>
  findDates(text, vocabulary).map(({ calendar, readings }) =>
    readings.map(({ year, month, day }) => `${year}-${month}-${day}${calendar === 'hijri' ? ' AH' : ''}`).join(' or '),
  );
const periods = (text) =>
  findPeriods(text, vocabulary).map(({ count, unit, working }) => `${count}${unit}${working ? ' working' : ''}`);

test.each([
  ['made on March 4, 2025 in Leeds', '2025-3-4'],
  ['this 21st day of Sept., 2024', '2024-9-21'],
  ['the twenty-first (21st) day of June, two thousand and nine', '2009-6-21'],
  ['4-Mar-2025', '2025-3-4'],
  ['le 1er août 2023', '2023-8-1'],
  ['le trente et un décembre mil neuf cent quatre-vingt-dix-huit', '1998-12-31'],
  ['بتاريخ ١٥ كانون الثاني/يناير ٢٠٢٤م', '2024-1-15'],
  ['في الخامس والعشرين من شهر غشت سنة 2021', '2021-8-25'],
  ['في 9 ذي الحجة 1445هـ', '1445-12-9 AH'],
  ['١٤٤٥/٠٣/٠٤هـ', '1445-3-4 AH'],
  ['2025-03-04', '2025-3-4'],
  ['13.04.2025', '2025-4-13'],
  ['4/13/99', '1999-4-13'],
  ['03/04/2025', '2025-4-3 or 2025-3-4'],
])('"%s" is a date', (text, expected) => expect(dates(text)).toEqual([expected]));

test.each([
  'March __, 2025',
  'the ___ day of March, 2025',
  'March 2025',
  'clause 1.2.10',
  '30 February 2025',
  '1.2.2020.4',
])('"%s" is no date', (text) => expect(dates(text)).toEqual([]));

test.each([
  ['one hundred and eighty (180) calendar days', '180D'],
  ['successive two (2)-year terms', '2Y'],
  ['for a further year', '1Y'],
  ['two and a half years', '30M'],
  ['1.5 years', '18M'],
  ['ten business days', '10D working'],
  ['its fifth (5th) anniversary', '5Y'],
  ['(1) 30 days', '30D'],
  ['two twelve month periods', '12M'],
  ['quatre-vingt-dix (90) jours', '90D'],
  ['un an et demi', '18M'],
  ['15 jours ouvrés', '15D working'],
  ['لمدة سنتين', '2Y'],
  ['سنة واحدة', '1Y'],
  ['لمدة سنة ميلادية', '1Y'],
  ['بخمسة وأربعين (٤٥) يوماً', '45D'],
  ['(3) ثلاثة أشهر', '3M'],
  ['قبل انتهائه بشهر', '1M'],
])('"%s" is a period', (text, expected) => expect(periods(text)).toEqual([expected]));

test.each(['three (5) years', '____ years', '[***] days', 'in the first year', 'لسنة 2020', 'each year'])(
  '"%s" is no period',
  (text) => expect(periods(text)).toEqual([]),
);
