import { expect, test } from 'vitest';
import { walkClauses } from '../src/index.ts';
import { read } from './samples.ts';

const pair = (
  english: string,
  other: string,
  [word, first, last] = [
    'المادة',
    'يلتزم المؤجر بتسليم الخلايا إلى المستأجر في البستان.',
    'يلتزم المستأجر بإعادة الخلايا في آخر الموسم.',
  ],
) =>
  read(
    'Article 1: The Keeper shall bring the hives to the orchard.',
    `${word} 1: ${first}`,
    `Article 2: ${english}`,
    `${word} 2: ${other}`,
    'Article 3: The Grower shall return the hives at the end of the season.',
    `${word} 3: ${last}`,
  );

test('each clause names its counterpart, also where the lists have other letters', () => {
  const result = pair(
    'The Grower shall:\n\n(a) open the gates; and\n\n(b) pay the rent.',
    'يلتزم المستأجر بما يأتي:\n\n(أ) فتح الأبواب.\n\n(ب) دفع الأجرة.',
  );
  const counterparts = Object.fromEntries(
    Array.from(walkClauses(result), ({ clause }) => [clause.id, clause.counterpart]),
  );
  expect(counterparts).toMatchObject({ 'en/1': 'ar/1', 'ar/1': 'en/1', 'en/2(b)': 'ar/2(ب)', 'ar/2(أ)': 'en/2(a)' });
  expect(result.warnings).toEqual([]);
});

test.each([
  ['The rent is 1,500.50 dinars.', 'تكون الأجرة ١٬٥٠٠٫٥ دينار.'],
  ['The rent is KWD 900.', 'تكون الأجرة ٩٠٠ دينار كويتي.'],
  ['The rent is US$900.', 'تكون الأجرة 900 دولاراً.'],
  ['The rent is OMR 900 (nine hundred Omani Rials).', 'تكون الأجرة 900 ريال عماني.'],
  ['The rent is LBP 900 for all.', 'تكون الأجرة 900 ليرة لبنانية.'],
  ['The rent is 900 for each hive.', 'تكون الأجرة 900 درهم.'],
  ['The rent is 5 million dinars.', 'تكون الأجرة 5,000,000 دينار.'],
  ['The rent is due in thirty (30) days.', 'تدفع الأجرة خلال ثلاثين يوماً.'],
  ['The lease is for 24 months.', 'تكون مدة العقد سنتين.'],
  ['The lease ends on March 4, 2027.', 'ينتهي العقد في ٤ مارس ٢٠٢٧.'],
  ['The rent of Article 3 is for one (1) hive.', 'تكون الأجرة في المادة الثالثة عن الخلية.'],
])('the same figures are no difference: %s', (english, arabic) => {
  expect(pair(english, arabic).differences).toEqual([]);
});

test.each([
  ['The rent is 15,000 dinars.', 'تكون الأجرة ٥١٬٠٠٠ دينار.', ['15,000'], ['٥١٬٠٠٠']],
  ['The rent is due in thirty days.', 'تدفع الأجرة خلال ستين يوماً.', ['thirty days'], ['ستين يوماً']],
  ['The lease is for 3 years.', 'تكون مدة العقد 3 أشهر.', ['3 years'], ['3 أشهر']],
  ['The lease ends on 4 March 2027.', 'ينتهي العقد في ٤ مايو ٢٠٢٧.', ['4 March 2027'], ['٤ مايو ٢٠٢٧']],
  ['The rent is USD 900.', 'تكون الأجرة ٩٠٠ درهم.', ['USD 900'], ['٩٠٠ درهم']],
  ['The rent is 900 Saudi riyals.', 'تكون الأجرة 900 ريال قطري.', ['900 Saudi riyals'], ['900 ريال قطري']],
  ['The rent is €2 million.', 'تكون الأجرة 2 مليون دولار.', ['€2 million'], ['2 مليون دولار']],
  ['The rent bears interest of 8%.', 'تكون على الأجرة فائدة.', ['8'], []],
])('other figures are reported: %s', (english, arabic, figures, counterpartFigures) => {
  const { differences, warnings } = pair(english, arabic);
  expect(differences).toEqual([{ clause: 'en/2', counterpart: 'ar/2', page: 1, figures, counterpartFigures }]);
  expect(warnings).toMatchObject([{ code: 'LANGUAGES_DIFFER', page: 1 }]);
});

test('French marks are read as French', () => {
  const french = [
    'Article',
    'Le bailleur doit apporter les ruches dans le verger.',
    'Le preneur doit rendre les ruches à la fin de la saison.',
  ];
  const differences = (amount: string) =>
    pair('The rent is 12,500.75 euros for the season.', `Le loyer est de ${amount} euros pour la saison.`, french)
      .differences;
  expect([differences('12 500,75').length, differences('12 500,57').length]).toEqual([0, 1]);
});

test('a clause that one language lacks puts the tree in doubt', () => {
  const { warnings } = pair(
    'The rent is due.\n\nArticle 2 bis: The Grower shall not spray the trees.',
    'تدفع الأجرة في وقتها.',
  );
  expect(warnings).toMatchObject([
    { code: 'STRUCTURE_UNCERTAIN', message: expect.stringContaining('only one of the languages') },
  ]);
});
