import { expect, test } from 'vitest';
import { read } from './samples.ts';

const termsOf = (...paragraphs: string[]) => read(...paragraphs).definitions.map(({ term }) => term);

test.each([
  [
    ['(1) ‘brood box’ means a box for the queen;', '(2) ‘keeper’s mark’ means a burnt sign;'],
    ['brood box', 'keeper’s mark'],
  ],
  [
    [
      'Aux fins du présent arrêté, on entend par :',
      '1) «ruche», un abri pour les abeilles;',
      '2) « rucher » : un groupe de ruches.',
    ],
    ['ruche', 'rucher'],
  ],
  [['• "listed keepers" are members of the guild.'], ['listed keepers']],
  [['Tall Fir Ltd, hereinafter referred to as the ‘grower’, has trees.'], ['grower']],
  [['Larkspur Ltd (the Keeper) has bees.', 'The Keeper shall tend them.'], ['Keeper']],
  [['Larkspur Ltd (**Keeper**) has bees.', 'The Keeper shall tend them.'], ['Keeper']],
  [['Larkspur Ltd (Supplier) has bees.', 'The Supplier shall tend them.'], ['Supplier']],
  [['يقصد بالكلمات الآتية المعاني المبينة:', 'الخلية', 'صندوق يسكنه النحل.'], ['الخلية']],
  [['La société Pommier (le Preneur) a des arbres.', 'Le Preneur doit les tailler.'], ['Preneur']],
  [
    ['1. Definitions', '**Hive, brood frame and swarm:** as in the Act.'],
    ['Hive', 'brood frame', 'swarm'],
  ],
  [
    [
      'يكون للكلمات الآتية المعنى المبين قرين كل منها:',
      '**الخلية:**',
      'صندوق يسكنه النحل.',
      '**المنحل**',
      'مكان فيه خلايا.',
    ],
    ['الخلية', 'المنحل'],
  ],
])('%j', (paragraphs, terms) => expect(termsOf(...paragraphs)).toEqual(terms));

test.each([
  [['The hives are sold ‘as seen’ and the keeper’s tools aren’t.']],
  [['Larkspur Ltd (Oregon) has bees.', 'It is taxed in Oregon.']],
  [['Clause 4 (**Rent**) applies.', 'The Rent is due.']],
  [['The bees came from afar (the Alps).']],
])('%j defines nothing', (paragraphs) => expect(termsOf(...paragraphs)).toEqual([]));

test.each([
  [['This lease is made between Larkspur Ltd, of 4 Clover Blvd. Suite 2, Ft. Elder (the "Keeper").']],
  [['This lease is made between:', 'Larkspur Ltd', '4 Clover Lane', 'Elder Town, EL1 2AB (the "Keeper")']],
  [['Between:', 'Tall Fir Ltd (the "Grower")', 'and', 'Larkspur Ltd', '4 Clover Lane', '(the "Keeper")']],
])('a party is defined by its name, not by the end of its address: %#', (paragraphs) => {
  expect(read(...paragraphs).definitions.at(-1).definition).toMatch(/^Larkspur Ltd.*Clover/s);
});
