/** Seeded mutations of our fixtures. `FUZZ_RUNS=20000` is the full run. */
import { isPdfxError } from '@pdfx/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { using } from './read.ts';
import { ALL_FILES } from './samples.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 400);

const TOKENS =
  `q Q BT ET Tj TJ Tf Tm Td cm re f* S W n h c Do BI ID EI BDC BMC EMC gs cs scn sh Tr Tz Tc ' " [ ] << >> ( ) < > \\ % /
  0 -1 1e9 99999999999999999999999 -0.00000001 null true /Group /ActualText /MCID 3_0_R 10_0_R 0_0_0_0_0_0_cm`.split(
    /\s+/,
  );

const mutation = fc.record({
  at: fc.noBias(fc.nat(9999)),
  remove: fc.nat(12),
  insert: fc.oneof(
    fc.constantFrom(...TOKENS).map((token) => ` ${token.replaceAll('_', ' ')} `),
    fc.uint8Array({ maxLength: 4 }).map((bytes) => String.fromCharCode(...bytes)),
  ),
  inContent: fc.boolean(),
});

function mutate(text, { at, remove, insert, inContent }) {
  const from = inContent ? text.indexOf('stream') + 7 : 0;
  const to = inContent ? text.indexOf('endstream') : text.length;
  const place = from + Math.floor((at / 10_000) * (to - from));
  return text.slice(0, place) + insert + text.slice(place + remove);
}

async function readAll(file) {
  await file.info();
  const page = await file.readPage(1);
  for (const { x0, y0, x1, y1 } of [page.spans, page.rules, page.fills, page.images, page.drawings].flat()) {
    expect(Number.isFinite(x0 + y0 + x1 + y1) && x0 <= x1 && y0 <= y1).toBe(true);
  }
  for (const { text, style } of page.spans)
    expect(text !== '' && style.size > 0 && Number.isFinite(style.size)).toBe(true);
}

test('a mutated file gives sound geometry or a typed error', { timeout: 600_000 }, async () => {
  const mutated = fc.asyncProperty(
    fc.constantFrom(...ALL_FILES),
    fc.array(mutation, { minLength: 1, maxLength: 8 }),
    async (bytes, mutations) => {
      const text = mutations.reduce(mutate, Buffer.from(bytes).toString('latin1'));
      await using(Buffer.from(text, 'latin1'), readAll).catch((error) => {
        // A fault of ours would arrive wrapped, under its own name.
        if (!isPdfxError(error) || /TypeError|RangeError/.test(error.message)) throw error;
      });
    },
  );
  await fc.assert(mutated, { seed: 8, numRuns });
});
