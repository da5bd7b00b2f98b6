import { describe, expect, it } from 'vitest';
import { findPii } from '../src/index.ts';
import { found, marked } from './found.ts';

const CASES = {
  'identity labels': [
    'Her PAN is ⟦AKLPD7730Q⟧ and her Aadhaar No. ⟦7301 5582 6614⟧.',
    'SIN: ⟦130 692 544⟧, PPSN ⟦4410928TA⟧, HKID ⟦K448120(3)⟧',
    'Ghana Card No. ⟦GHA-720114583-2⟧ was shown, and CNIC ⟦35202-7718204-9⟧.',
    'National Insurance number ⟦QQ 77 12 04 C⟧ and the last four of SSN ⟦4410⟧',
    'Staff number: ⟦77120⟧. Prisoner No. ⟦A4410BX⟧.',
    'He is the holder of Omang No. ⟦408219907⟧.',
    'She gave her NUIT ⟦118420773⟧ to the clerk.',
    'numéro de registre national ⟦71.04.22-118.30⟧, NAS ⟦271 884 093⟧, n° AVS ⟦756.2210.4471.08⟧',
    'Elle est titulaire du récépissé n° ⟦7504418820⟧.',
    'صاحبة بطاقة التعريف عدد ⟦04410928⟧ طبق القانون عدد 4410928.',
    'ويحمل وثيقة لاجئ رقم ⟦44102987⟧، وهويتي رقم ⟦2210447⟧.',
  ],
  accounts: [
    'Pay into sort code ⟦30-91-22⟧, number ⟦4471 0928⟧.',
    'sur son compte CCP ⟦0044710928⟧ clé ⟦17⟧',
    'أودع المبلغ في حسابكم رقم ⟦2210-448-17⟧ أمس.',
  ],
  'dates of birth': [
    'née à Lyon (69003) le ⟦4 mai 1961⟧, retraitée',
    'né le ⟦douze mars mil neuf cent soixante-deux⟧ à Dijon',
    'the twins, born on ⟦2 May 2010⟧ and ⟦3 May 2010⟧, live with her',
    'She was born ⟦1951⟧ and he was born on the ⟦third of June 1949⟧.',
    'وهو من مواليد ⟦1966⟧، والمولودة بتاريخ ⟦12 ذو الحجة 1402⟧.',
  ],
  phones: [
    'He rang from ⟦0412 338 907⟧, then from ⟦082 441 0928⟧.',
    'It came from ⟦0803 441 0928⟧ and ⟦98450 22107⟧.',
    'Le message venait du ⟦78 441 09 28⟧ ou du ⟦079 441 09 28⟧.',
    'وصلت الرسالة من ⟦0100 441 0928⟧ ليلا.',
    'Ring ⟦+44 7700 900456⟧.\n2. Duties',
    'Ring ⟦+44 7700 900456⟧\n12.1 Duties',
    'Tel: ⟦020 7946 0123⟧. 3 copies follow.',
    'Send ⟦+1 202 555 0143⟧ 12 copies.',
    'Passport No. ⟦771204938⟧\n14. Notices',
  ],
  'numbers of no person': [
    'It is registered in England under company number 04410928, with VAT number 0441 092 817.',
    'La société est immatriculée sous le numéro 0441.092.817 et son capital est de 22 104 470.',
    'Vesk Tools Ltd (Tax ID: 44-1092817) sends Envelope ID: 44109281.',
    'His claim No. 20214471 and her invoice number 44109281 are stayed.',
    'The shifts are 0600-1400 and 1400-2200 in 2019 2020.',
    'A sin of 4410928 souls, in a tin 441092 years old.',
    'الشركة مقيدة بالسجل التجاري رقم 0441092817.',
  ],
  'sums that are no salary': [
    'An employee whose salary exceeds £40,000 is not covered.',
    'The minimum wage is $15.00 an hour.',
    "Le retard du salaire est puni d'une amende de 300 dirhams.",
    'This Act applies to a salary of $9,000. This Act starts in May, and this Act ends in June.',
    'يعاقب على تأخير الراتب بغرامة 500 ريال.',
  ],
};

describe.each(Object.entries(CASES))('%s', (_, sentences) => {
  it.each(sentences)('%s', async (sentence) => expect(await marked(sentence)).toBe(sentence));
});

it("tells a state's number from any other", async () => {
  expect(await found('National ID no. 44109281, student number 7712049')).toEqual([
    'NATIONAL_ID 44109281',
    'ID_NUMBER 7712049',
  ]);
});

it('reads the labels of an added language', async () => {
  const text = 'Cédula 44109281, nacida el 4 de mayo de 1961\n\nCiudad;Cédula\nLeón;77120493';
  const spanish = {
    code: 'es',
    calendar: { months: { mayo: 5 }, dateFillers: ['de'] },
    personalData: { nationalId: ['cédula'], birthDate: ['nacida el'] },
  };
  expect(await found(text, { languages: [spanish] })).toEqual([
    'NATIONAL_ID 44109281',
    'BIRTH_DATE 4 de mayo de 1961',
    'NATIONAL_ID 77120493',
  ]);
  expect((await found(text)).join()).not.toMatch(/\d/);
  await expect(findPii(text, { languages: [{ code: 'es', personalData: { id: [] } }] })).rejects.toMatchObject({
    code: 'INVALID_OPTIONS',
  });
});

describe('figures that pass for a card or an account', () => {
  it.each([
    'Revenue by year 2017 2018 2019 2020, then 2016 2017 2018 2019, 2015 2016 2017 2018 and 2019 2020 2021 2022.',
    `Invoices ${Array.from({ length: 60 }, (_, at) => 4410 + at).join(' ')}`,
    Array.from({ length: 10 }, (_, at) => `backup 2026041519425${at} at 177628217100${at}`).join('\n'),
    'Opening of the account: 05/03/2026',
    'Social Security 1240.50 was withheld.',
    'La ville compte environ 300 000 habitants.',
  ])('stay: %s', async (text) => expect(await marked(text)).toBe(text));

  it.each([
    'Paid by ⟦4242 4242 4242 4242⟧ and ⟦2223 0031 2200 3222⟧, or else ⟦2223003122003222⟧.',
    'Account ⟦05-03-26⟧ and compte ⟦300 117 482⟧',
  ])('are told from: %s', async (text) => expect(await marked(text)).toBe(text));
});
