import { expect, test } from 'vitest';
import { read, textsOf } from './read.ts';

const PASSAGE =
  'The carrier shall load the goods at the quay and shall stow them with the care that their nature calls for, and the master may refuse any crate that has no mark';

/** Each part is a text, with its font and alignment. */
async function headingsOf(parts) {
  const result = await read((pdf) => {
    pdf.y = 100;
    for (const [text, font = 'Helvetica', align] of parts)
      pdf.font(font).text(text, 72, pdf.y + 12, { width: 468, align });
  });
  return textsOf(result, 'heading');
}

test('a centred line in the type of the body heads the passage under it', async () => {
  expect(await headingsOf([[`${PASSAGE}.`], ['Stowage', 'Helvetica', 'center'], [`${PASSAGE}.`]])).toEqual(['Stowage']);
});

test('a doubtful line is a heading when another is set like it', async () => {
  const doubtful = [[PASSAGE], ['STOWAGE'], [`${PASSAGE}.`]];
  expect(await headingsOf(doubtful)).toEqual([]);
  expect(await headingsOf([...doubtful, ['FREIGHT'], [`${PASSAGE}.`]])).toEqual(['STOWAGE', 'FREIGHT']);
});

test.each([
  ['HARBOUR STORES LIMITED', 'By: /s/ Ann Lee'],
  ['Name: Ann Lee', 'Harbour Stores'],
  ['Edited by Ann Lee', `${PASSAGE}.`],
  ['March 2031', `${PASSAGE}.`],
])('"%s" in bold is no heading', async (text, next) => {
  expect(await headingsOf([[`${PASSAGE}.`], [text, 'Helvetica-Bold'], [next]])).toEqual([]);
});

test.each(['Termination by Either Party', 'Budget 2031'])('"%s" is one', async (text) => {
  expect(await headingsOf([[`${PASSAGE}.`], [text, 'Helvetica-Bold'], [`${PASSAGE}.`]])).toEqual([text]);
});
