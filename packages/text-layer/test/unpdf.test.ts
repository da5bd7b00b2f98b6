/** We use pdf.js's internals. If an upgrade changes them, our characters part from those of its public interface. */
import { expect, test } from 'vitest';
import { loadUnpdf } from '../src/render/load.ts';
import { readWords } from './read.ts';
import { BARRED, COVERED, HIDDEN, STILL_SEEN, VISIBLE } from './samples.ts';

const sorted = (text) => [...text.normalize('NFKC').replace(/\s/g, '')].sort().join('');

async function theirText(bytes) {
  const { extractText, getDocumentProxy } = await loadUnpdf();
  const document = await getDocumentProxy(bytes.slice(), { verbosity: 0 });
  const { text } = await extractText(document, { mergePages: true });
  await document.loadingTask.destroy();
  return text;
}

const seen = [...Object.entries(VISIBLE).map(([name, [bytes]]) => [name, bytes]), ...Object.entries(STILL_SEEN)];

// pdf.js takes the data of that image for operators, and gives letters that are painted twice twice.
test.each(seen.filter(([name]) => !/inline image|its own letters/.test(name)))(
  'has the characters that unpdf has: %s',
  async (_, bytes) => {
    expect(sorted((await readWords(bytes)).join(''))).toBe(sorted(await theirText(bytes)));
  },
);

test.each(Object.entries({ ...HIDDEN, ...COVERED, ...BARRED }))(
  'has them apart from the unseen word: %s',
  async (_, bytes) => {
    expect(sorted((await readWords(bytes)).join('').replace('█', ''))).toBe(
      sorted((await theirText(bytes)).replace('secret', '')),
    );
  },
);
