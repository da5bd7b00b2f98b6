import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { emptyMap, redact, restore, unknownPlaceholders } from '../src/index.ts';

it('numbers each value, and gives its other spellings a letter', async () => {
  const { text, findings } = await redact(
    'Ms Ilse Brandvold met Mr Okafor. Brandvold left. ILSE BRANDVOLD, Ilse Brandvold',
  );
  expect(text).toBe('Ms [PERSON_1] met Mr [PERSON_2]. [PERSON_1b] left. [PERSON_1c], [PERSON_1]');
  expect(findings[0]).toEqual({ kind: 'PERSON', start: 3, end: 17, placeholder: '[PERSON_1]' });
});

it('gives a surname that two people share a number of its own', async () => {
  const { text } = await redact('Ms Ilse Brandvold and Mr Nils Brandvold came. Brandvold left.');
  expect(text).toBe('Ms [PERSON_1] and Mr [PERSON_2] came. [PERSON_3] left.');
});

it('keeps the lines of a value that runs over them', async () => {
  expect((await redact('\ufeffCard 4111 1111\r\n1111 1111\r\n')).text).toBe('\ufeffCard [CARD_1]\r\n[CARD_1b]\r\n');
});

it('extends a copy of the map that it is given', async () => {
  const first = await redact('a@one.example');
  const second = await redact('b@two.example, a@one.example, A@One.example', { map: structuredClone(first.map) });
  expect(second.text).toBe('[EMAIL_2], [EMAIL_1], [EMAIL_1b]');
  const map = emptyMap();
  await redact('a@one.example', { map });
  expect(map).toEqual(emptyMap());
});

it('never gives out a placeholder that a text of the batch holds', async () => {
  const texts = ['[EMAIL_1] and \\[EMAIL\\_2\\]', 'a@one.example', '[EMAIL_3] is not a@one.example'];
  let map = emptyMap();
  const redacted = [];
  for (const text of texts) {
    const redaction = await redact(text, { map });
    redacted.push(redaction.text);
    map = redaction.map;
  }
  expect(redacted).toEqual([texts[0], '[EMAIL_3]', '[LITERAL_1] is not [EMAIL_3]']);
  expect(redacted.map((text) => restore(text, map))).toEqual(texts);
});

it("restores a model's answer, and leaves what the map lacks", async () => {
  const { map } = await redact('Salary: $& $1,000');
  const answer = 'It is **\\[SALARY\\_1\\]**, says [PERSON_9].';
  expect(restore(answer, map)).toBe('It is **$1,000**, says [PERSON_9].');
  expect(unknownPlaceholders(answer, map)).toEqual(['[PERSON_9]']);
});

it.each([null, {}, { version: 2, values: {} }, { version: 1, values: { '[A_1]': 1 } }])('refuses the map %j', (map) => {
  expect(() => restore('text', map)).toThrow(expect.objectContaining({ code: 'INVALID_MAP' }));
});

it('restores and extends a map that version 1 wrote', async () => {
  const { original, text, map } = JSON.parse(readFileSync(new URL('redaction-v1.json', import.meta.url), 'utf8'));
  const extended = await redact('Ms Ilse Brandvold and Mr Okafor share desk@quill.example and a@one.example.', { map });
  expect(extended.text).toBe('Ms [PERSON_1] and Mr [PERSON_2] share [EMAIL_2] and [EMAIL_3].');
  expect(restore(text, extended.map)).toBe(original);
});
