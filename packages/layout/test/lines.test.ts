import { WordFlag, wordBox, wordCount, wordFlags } from '@pdfx/core/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLines } from '../src/lines/build.ts';
import { joinText, lineText, writeLines } from '../src/text/write.ts';
import { bodyOf, drawBody, drawLines, drawPieces, read, span, textsOf } from './read.ts';

const textsIn = (spans) => buildLines(spans).map(lineText);

describe('lines', () => {
  const scattered = fc.array(
    fc.record({
      text: fc.stringMatching(/^([a-zA-Z0-9.,]{1,8}|[ب-غ])$/),
      x: fc.integer({ min: 0, max: 200 }),
      y: fc.integer({ min: 0, max: 60 }),
      size: fc.constantFrom(0, 6, 10, 10, 30),
      spaceAfter: fc.boolean(),
    }),
    { maxLength: 60 },
  );
  const sorted = (text) => [...text.normalize('NFKC').replaceAll(' ', '')].sort().join('');

  test('lose and double no character, also when they are built again from their words', () => {
    const property = fc.property(scattered, (pieces) => {
      const { style } = span('', 0, 0);
      const spans = pieces.map(({ text, x, y, size, spaceAfter }, order) =>
        Object.freeze(span(text, x, y, { order, spaceAfter, style: { ...style, size } })),
      );
      const expected = sorted(pieces.map((piece) => piece.text).join(''));
      const lines = buildLines(spans);
      expect(sorted(writeLines(lines, 1).text)).toBe(expected);
      expect(sorted(textsIn(lines.flatMap((line) => line.words)).join(''))).toBe(expected);
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });

  test('do not depend on paint order, and stop at a gutter', () => {
    const words = [
      span('left', 0, 20),
      span('one', 23, 20),
      span('right', 60, 20),
      span('two', 0, 32),
      span('more', 18, 32),
    ];
    const property = fc.property(fc.shuffledSubarray(words, { minLength: words.length }), (shuffled) => {
      expect(textsIn(shuffled.map((word, order) => ({ ...word, order })))).toEqual(['left one', 'right', 'two more']);
    });
    fc.assert(property, { seed: 7, numRuns: 50 });
  });

  test('follow the baselines of a skewed scan', () => {
    const line = (y) =>
      [...'abcdefgh'].map((letter, index) => span(letter.repeat(3), index * 19, y + index * 2, { visual: false }));
    expect(textsIn([...line(20), ...line(32)])).toEqual(Array(2).fill('aaa bbb ccc ddd eee fff ggg hhh'));
  });

  test('hold together when justified wide, but a row of figures does not', () => {
    const spread = (words) => words.map((word, index) => span(word, index * 35, 20));
    expect(textsIn(spread(['Such', 'fees', 'fall', 'away']))).toEqual(['Such fees fall away']);
    expect(textsIn(spread(['1200', '1350', '1410']))).toHaveLength(3);
  });
});

describe('words', () => {
  test.each([
    ['by the font', (pdf) => pdf.text('DEED OF TRUST', 72, 200, { characterSpacing: 4 })],
    ['with typed spaces', (pdf) => pdf.text('D E E D   O F   T R U S T', 72, 200)],
  ])('are whole when letter-spaced %s', async (_, draw) => {
    expect(bodyOf(await read(draw))).toEqual(['DEED OF TRUST']);
  });

  test('stay apart when they are labels', async () => {
    expect(bodyOf(await read((pdf) => pdf.text('Blocks A B C D E are let.', 72, 200)))).toEqual([
      'Blocks A B C D E are let.',
    ]);
  });

  test('take in a drop cap', async () => {
    const result = await read((pdf) => {
      pdf.fontSize(50).text('W', 72, 228, { baseline: 'alphabetic' }).fontSize(11);
      drawLines(
        pdf,
        [
          'hen the lease ends the tenant gives',
          'back the keys and the landlord then',
          'pays back all of the deposit to the',
        ],
        122,
        192,
      );
      drawLines(pdf, ['tenant within a month.'], 72, 234);
    });
    expect(bodyOf(result).join(' ')).toMatch(/^When the lease ends .* within a month\.$/);
  });

  test('never fuse with a footnote mark', async () => {
    const mark = (text) => ({ text, size: 7, rise: 4 });
    const result = await read((pdf) =>
      drawPieces(pdf, ['Rent', mark('1'), ' is due under clause 14', mark('2'), ' on the 4', mark('th'), ' day.']),
    );
    const [block] = result.blocks;
    expect(block.text).toBe('Rent¹ is due under clause 14 ² on the 4th day.');
    expect(wordFlags(block, 1) & WordFlag.Superscript).toBeTruthy();
  });

  test('make one word of spaced leader dots', () => {
    const dots = [0, 1, 2, 3].map((index) => span('.', 23 + index * 8, 20));
    expect(textsIn([span('Rent', 0, 20), ...dots, span('4', 55, 20)])).toEqual(['Rent .... 4']);
  });
});

describe('a hyphen at the end of a line', () => {
  test.each([
    ['indem-', 'nify', '', 'indemnify'],
    ['WARRAN-', 'TIES', '', 'WARRANTIES'],
    ['non-', 'exclusive', '', 'non-exclusive'],
    ['ci-', 'après', '', 'ci-après'],
    ['ci-', 'vile', '', 'civile'],
    ['sous-', 'traitant', '', 'sous-traitant'],
    ['sous-', 'cription', 'souscription', 'souscription'],
    ['co-', 'owner', 'co-owner', 'co-owner'],
    ['Franco-', 'Belgian', '', 'Franco-Belgian'],
    ['pre-', 'and post-sale', '', 'pre- and post-sale'],
  ])('%s %s, with "%s" elsewhere, gives %s', async (first, second, elsewhere, expected) => {
    const lines = [`The parties have agreed on every word of this, and on the ${first}`, `${second} too ${elsewhere}`];
    expect(bodyOf(await read((pdf) => drawLines(pdf, lines, 72, 200)))[0]).toContain(` the ${expected} too`);
  });

  test.each([
    ['co-', 'owner', 'ex-co-owner', 'co-owner'],
    ['under-', 'lease', 'under lease underlease', 'underlease'],
    ['under-', 'lease', 'under lease subunderlease', 'under-lease'],
  ])('%s %s, with "%s" late in a long document, gives %s', async (first, second, elsewhere, expected) => {
    const letter = (number) => String.fromCharCode(97 + (Math.floor(number) % 26));
    const filler = Array.from({ length: 676 }, (_, index) => `q${letter(index / 26)}${letter(index)}`).join(' ');
    const document = await read((pdf) => {
      drawLines(pdf, [`The parties have agreed on every word of this, and on the ${first}`, `${second} too.`], 72, 120);
      pdf.fontSize(8).text(`All ${filler}.`, 72, 200, { width: 468 });
      drawLines(pdf, [`See ${elsewhere} as well.`], 72, 560);
    });
    expect(bodyOf(document)[0]).toContain(` the ${expected} too`);
  });

  test('is left open where a paragraph goes on over a page', () => {
    const part = (text, page) => writeLines(buildLines([span(text, 0, 20)]), page);
    const joined = joinText(part('indem-', 1), part('nify', 2));
    expect(joined.text).toBe('indem\u00adnify');
    expect([wordBox(joined, 0).page, wordBox(joined, 1).page]).toEqual([1, 2]);
  });
});

describe('turned text', () => {
  const turned = (pdf, angle, x, y, draw) => {
    pdf.save().rotate(angle, { origin: [x, y] });
    draw();
    pdf.restore();
  };

  test.each([90, 180, 270])('at %i degrees is read in order, and keeps its displayed boxes', async (angle) => {
    const lines = ['The surveyor shall measure the', 'plot before the works begin.'];
    const result = await read((pdf) => turned(pdf, angle, 300, 400, () => drawLines(pdf, lines, 300, 400)));
    expect(bodyOf(result)).toEqual([lines.join(' ')]);
    const [block] = result.blocks;
    const [first, last] = [wordBox(block, 0), wordBox(block, wordCount(block) - 1)];
    expect(Math.hypot((first.x0 + first.x1) / 2 - 300, (first.y0 + first.y1) / 2 - 400)).toBeLessThan(15);
    expect(last.y1 - last.y0 > last.x1 - last.x0).toBe(angle !== 180);
  });

  test('is a stamp along the edge, and a note further in', async () => {
    const result = await read((pdf) => {
      drawBody(pdf);
      turned(pdf, 270, 20, 500, () => drawLines(pdf, ['Copy made for the registry'], 20, 500));
      turned(pdf, 270, 300, 700, () => drawLines(pdf, ['Tonnes loaded'], 300, 700));
    });
    expect(textsOf(result, 'header')).toEqual(['Copy made for the registry']);
    expect(bodyOf(result).at(-1)).toBe('Tonnes loaded');
  });

  test('in ruled cells goes to the search for tables with the level text', async () => {
    const seen = [];
    const find = (_, lines) => {
      seen.push(lines.map(lineText));
      return [];
    };
    await read(
      (pdf) => {
        drawBody(pdf, 0, 400);
        for (const x of [200, 230, 260]) pdf.moveTo(x, 150).lineTo(x, 300).stroke();
        turned(pdf, 270, 210, 250, () => drawLines(pdf, ['Gross weight'], 210, 250));
        turned(pdf, 270, 240, 250, () => drawLines(pdf, ['Net weight'], 240, 250));
      },
      { find, join: (blocks) => blocks },
    );
    expect(seen[0].slice(0, 2).sort()).toEqual(['Gross weight', 'Net weight']);
  });
});

test('characters that are painted later fill the holes that were left for them', () => {
  const pieces = [span('7', 0, 20), span('4', 10, 20), span('2027', 20, 20), span('/', 5, 20), span('/', 15, 20)];
  expect(textsIn(pieces.map((piece, order) => ({ ...piece, order })))).toEqual(['7/4/2027']);
});

test.each(['DEED OF HIRE', 'WITNESSETH:'])('widely spaced letters spell %s', (text) => {
  const letters = [...text.matchAll(/\S:?/g)].map(({ 0: letter, index }) =>
    span(letter, 8.5 * index - (text.slice(0, index).split(' ').length - 1) * 2, 20, {
      order: index,
      spaceAfter: text[index + 1] === ' ',
    }),
  );
  expect(textsIn(letters)).toEqual([text]);
});

test('an entry that is typed onto a blank stands in its sentence', async () => {
  const result = await read((pdf) => {
    drawLines(
      pdf.font('Courier'),
      ['I, ____________, agree to the terms of this charter,', 'signed ______ at sea.'],
      72,
      200,
    );
    drawLines(pdf, ['Ida Voss'], 94, 198);
  });
  expect(bodyOf(result).join(' ')).toMatch(
    /^I, Ida Voss ?____, agree to the terms of this charter, signed ______ at sea\.$/,
  );
});
