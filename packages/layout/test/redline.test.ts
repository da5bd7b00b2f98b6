import { WordFlag, wordCount, wordEnd, wordFlags, wordStart } from '@pdfx/core/internal';
import { expect, test } from 'vitest';
import { bodyOf, drawLines, drawPieces, read, textsOf } from './read.ts';

const struck = (text) => ({ text, color: 'red', line: 'through' });
const inserted = (text) => ({ text, color: 'blue', line: 'under' });
const underlined = (text) => ({ text, line: 'under' });

function insertionsOf(block) {
  const indices = Array.from({ length: wordCount(block) }, (_, index) => index);
  return indices
    .filter((index) => wordFlags(block, index) & WordFlag.Inserted)
    .map((index) => block.text.slice(wordStart(block, index), wordEnd(block, index)));
}

test('struck words leave their block, which says where they were', async () => {
  const { blocks, warnings } = await read((pdf) =>
    drawPieces(pdf, [
      'Pay ',
      underlined('Rent'),
      ' in ',
      struck('ten'),
      inserted('five'),
      ' days ',
      struck('or more'),
      '.',
    ]),
  );
  expect(blocks).toMatchObject([
    { kind: 'paragraph', text: 'Pay Rent in five days.', deletions: [12, 21] },
    { kind: 'struck', text: 'ten' },
    { kind: 'struck', text: 'or more' },
  ]);
  expect(insertionsOf(blocks[0])).toEqual(['five']);
  expect(warnings.map(({ code }) => code)).toEqual(['REDLINE']);
});

test('a wholly struck paragraph is a struck block alone', async () => {
  const { blocks } = await read((pdf) => {
    drawPieces(pdf, [struck('Pets are allowed.')]);
    drawPieces(pdf, [struck('No'), ' Notice is needed.'], 240);
  });
  expect(blocks.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
    'struck: Pets are allowed.',
    'paragraph: Notice is needed.',
    'struck: No',
  ]);
});

test('underlining is no insertion where nothing is struck', async () => {
  const { blocks, warnings } = await read((pdf) => drawPieces(pdf, ['See ', inserted('Annex 2'), '.']));
  expect([insertionsOf(blocks[0]), warnings]).toEqual([[], []]);
});

test('notes and margin balloons become comments', async () => {
  const result = await read((pdf) => {
    drawLines(pdf, ['The deposit is held by the agent until the end', 'of the term.'], 72, 200);
    pdf.fontSize(7);
    drawLines(pdf, ['Commented [IV1]: Who holds it', 'after that?'], 450, 200, 9);
    pdf.note(72, 300, 20, 20, 'Ask the\nclient.');
  });
  expect(bodyOf(result)).toEqual(['The deposit is held by the agent until the end of the term.']);
  expect(textsOf(result, 'comment')).toEqual(['Commented [IV1]: Who holds it after that?', 'Ask the client.']);
});
