import { describe, expect, it } from 'vitest';
import { find } from '../src/document/find.ts';
import { documentOf } from './documents.ts';

const FILLER = Array(100).fill('The hives stand in the orchard.');
const LENGTHS = [40, 310, 1000, 3200];

async function foundIn(texts, passageLength, onlyForReason = false) {
  const found = await find([documentOf(texts)], {}, onlyForReason, passageLength);
  return found && { reason: found.reason, placed: [...found.placed].sort(([a], [b]) => a - b) };
}

describe.each(LENGTHS)('a file that is read in passages of %i characters', (length) => {
  it('gives what it gives whole: a name at one end goes at the other, and a label reaches over a cut', async () => {
    const texts = ['The brandvold file.', ...FILLER, 'Passport No.', 'X1234567', ...FILLER, 'Ask Ms Ilse Brandvold.'];
    const whole = await foundIn(texts, Infinity);
    expect(whole.placed.map(([source, [{ kind }]]) => `${source} ${kind}`)).toEqual([
      '0 PERSON',
      '102 PASSPORT',
      '203 PERSON',
    ]);
    expect(await foundIn(texts, length)).toEqual(whole);
  });

  it('is searched to its end for a reason to redact', async () => {
    expect(await foundIn(FILLER, length, true)).toBeUndefined();
    expect((await foundIn([...FILLER, 'SSN 219-09-9998'], length, true)).reason).toBe('it holds a national ID');
  });
});
