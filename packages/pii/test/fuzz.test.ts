import { deriveResult } from '@pdfx/core/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createPiiStage, emptyMap, findPii, redact, restore } from '../src/index.ts';
import { block, documentOf, table } from './documents.ts';
import { ALL_SAMPLES, INNOCENT } from './samples.ts';

const RUNS = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const TIMEOUT = 60_000 + RUNS.numRuns * 50;

const sentence = fc.constantFrom(...ALL_SAMPLES.map(({ text }) => text), ...INNOCENT);
const noise = fc.oneof(
  fc.constantFrom(
    ...'\n\r\t\0 ,;|"\\[]_@%-.ßﬁﷲ\u200f\u0301\u00ad😀',
    '\ud83d',
    '[PERSON_1]',
    '\\[EMAIL\\_1\\]',
    '[CARD_1b]',
    '%C3%A9',
    '%E0%80',
  ),
  fc.string({ unit: 'binary', maxLength: 4 }),
  sentence,
);
const mutation = fc.tuple(fc.nat(), fc.nat(4), noise);
const mutated = fc
  .tuple(fc.array(sentence, { maxLength: 4 }), fc.array(mutation, { maxLength: 6 }))
  .map(([sentences, mutations]) =>
    mutations.reduce((text, [place, cut, insert]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + cut);
    }, sentences.join('\n')),
  );

it('restores any batch of texts exactly, with their lines kept', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(mutated, mutated, fc.boolean(), async (one, two, companies) => {
    const first = await redact(one, { companies });
    const second = await redact(two, { map: JSON.parse(JSON.stringify(first.map)) });
    expect([restore(first.text, second.map), restore(second.text, second.map)]).toEqual([one, two]);
    expect(first.text.replace(/[^\r\n\t]/g, '')).toBe(one.replace(/[^\r\n\t]/g, ''));
  });
  await fc.assert(property, RUNS);
});

it('restores every string of any document', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(
    fc.array(mutated, { minLength: 5, maxLength: 5 }),
    fc.boolean(),
    async (texts, tagged) => {
      const [a, b, c, d, url] = texts;
      const blocks = [
        block(a, 'paragraph', 1, { deletions: [a.length >> 1] }),
        block(b, 'struck'),
        table([
          ['Name', 'Account'],
          [c, d],
        ]),
      ];
      const document = documentOf(blocks, { links: [url], metadata: { author: c } });
      let map = emptyMap();
      const result = deriveResult(
        await createPiiStage({ policy: 'redact', tagged, onMap: (given) => (map = given) }).apply(document),
      );
      const strings = (of, metadata) => [
        ...of.blocks.map(({ text }) => text),
        of.pages[0].links[0].url,
        metadata.author,
      ];
      expect(strings(result, result.metadata).map((text) => restore(text, map))).toEqual(
        strings(document, document.info.metadata),
      );
    },
  );
  await fc.assert(property, RUNS);
});

// Work that grew with the square of these would not end.
it.each([
  '7',
  '7 ',
  '@',
  'a@',
  'A',
  'A ',
  'Mr ',
  'account ',
  '[A_',
  '1.',
  'بن ',
  'a,b\n',
  `Address: ${'A-'.repeat(30)}! Plot 4 `,
  'Plot 1, ',
  'شارع ',
  ' ',
])('ends on a long run of %j', { timeout: TIMEOUT }, async (unit) => {
  const text = unit.repeat(100_000 / unit.length);
  expect((await findPii(text)).every(({ start, end }) => start < end && end <= text.length)).toBe(true);
});
