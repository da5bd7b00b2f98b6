import { divisionRank, labelKind, labelLength, vocabularyOf } from '@pdfx/languages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { knownLabel } from '../src/label-shapes.ts';

const number = fc.stringMatching(/^\d{1,4}(\.\d{1,3}){0,2}[.)]?$/);
const text = fc
  .tuple(
    fc.constantFrom('', '', 'Section ', 'ARTICLE ', 'Schedule ', 'Barge '),
    fc.oneof(number, fc.constantFrom('(a)', '(iv)', '(12)', 'b)', 'c.', 'IV', 'XI.')),
    fc.constantFrom('', ' Freight is due', ' of the lease', ' days', ' “Cargo” means', ' AND DUES'),
  )
  .map((parts) => parts.join(''));

test('a label of a known shape reads as the grammar reads it', () => {
  const words = vocabularyOf();
  const agrees = (given) => {
    const shape = knownLabel(given);
    fc.pre(shape !== undefined);
    expect(shape).toEqual({
      kind: labelKind(given, words),
      length: labelLength(given, words),
      rank: divisionRank(given, words),
    });
  };
  fc.assert(fc.property(text, agrees), { seed: 7, numRuns: 1000 });
});
