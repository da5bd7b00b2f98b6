import { WordFlag, wordAt, wordFlags } from '@pdfx/core/internal';
import { describe, expect, test } from 'vitest';
import { bodyOf, drawBody, drawLines, drawPages, read, textsOf } from './read.ts';

const typed = (lines) => read((pdf) => drawLines(pdf.font('Courier').fontSize(10), lines, 72, 100, 12));

describe('a typed filing', () => {
  test('underlines with hyphens on the next line', async () => {
    const result = await typed([
      '7. Demurrage. The shipper shall pay for each day that the vessel waits at',
      '   ---------',
      'Leith after the agreed time, at the rate that is stated in the order.',
    ]);
    expect(bodyOf(result)).toEqual([expect.stringMatching(/^7\. Demurrage\. The .* waits at Leith after/)]);
    const [block] = result.blocks;
    const isUnderlined = (word) =>
      (wordFlags(block, wordAt(block, block.text.indexOf(word))) & WordFlag.Underlined) > 0;
    expect(['Demurrage', 'shipper'].map(isUnderlined)).toEqual([true, false]);
  });

  test('draws rules with hyphens, and a few of them stand for a missing value', async () => {
    const lines = ['OAK SHIPPING', '', `- ${'-'.repeat(60)}`, 'CHARTER PARTY', '', 'Tonnage', '', '---'];
    expect(bodyOf(await typed(lines))).toEqual(['OAK SHIPPING', 'CHARTER PARTY', 'Tonnage', '---']);
  });

  test.each([
    ['much white, and goes on under it', ['', '', '', 'consent of both parties, which is given in writing.'], 1],
    ['a blank line, as an item of a list does', ['', 'consent of both parties, which is given in writing.'], 2],
    ['much white, and text further in', ['', '', '', '      consent of both parties, given in writing.'], 2],
  ])('breaks off a sentence before %s', async (_, rest, blocks) => {
    const start = ['The rate of freight that is stated in the order may be changed during the', 'voyage by mutual'];
    expect(bodyOf(await typed([...start, ...rest]))).toHaveLength(blocks);
  });

  test('has the footers of its old pages in the middle of the new ones', async () => {
    const result = await read((pdf) =>
      drawPages(pdf, 4, (page) => {
        drawBody(pdf, page, 60);
        drawLines(pdf, [`Oak charter, Page ${page + 4}`], 72, 400 + 20 * page);
        pdf.text(`The voyage to berth ${'abcd'[page - 1]} goes on.`, 72, 520);
      }),
    );
    expect(textsOf(result, 'footer')).toHaveLength(4);
  });

  test.each([
    [
      'The shipper may end this charter by giving a written notice of ninety',
      '(90) days to the carrier at its office.',
      1,
    ],
    ['The shipper may end this charter by giving a written notice to the', 'Carrier at any time.', 1],
    ['The shipper may end this charter by a notice, as in annex number two.', '(3) The carrier may do the same.', 2],
  ])('"%s" and "%s" are %d', async (above, below, blocks) => {
    const wide = 'This charter is made between the owner of the vessel and the shipper of the goods below.';
    expect(bodyOf(await typed([`${above}`, below, '', '', wide]))).toHaveLength(blocks + 1);
  });

  test('prints two numbers at each of its old page breaks', async () => {
    const result = await read((pdf) =>
      drawPages(pdf, 4, (page) => {
        drawBody(pdf, page, 60);
        drawLines(pdf, [`${page}`], 300, 420);
        drawLines(pdf, [`${page + 1}`], 72, 450);
        pdf.text(`and so the voyage of week w${page} goes on.`, 72, 480);
      }),
    );
    expect(textsOf(result, 'page-number')).toEqual(['1', '2', '2', '3', '3', '4', '4', '5']);
  });
});

describe('pages that end at any height', () => {
  const endingIn = (lastOf) =>
    read((pdf) =>
      drawPages(pdf, 4, (page) => {
        drawBody(pdf, page, 60);
        pdf.text(
          `This is the log of the ${'abcd'[page - 1]} deck, which is kept by the mate on watch. `.repeat(6),
          72,
          420,
          { width: 468 },
        );
        drawLines(pdf, [lastOf(page)], 72, 480 + 30 * page);
      }),
    );

  test.each([(page) => `Harbour Stores charter ${page}`, () => '* Parts of this page are withheld on request.'])(
    'have their running footer there',
    async (lastOf) => expect(textsOf(await endingIn(lastOf), 'footer')).toEqual([1, 2, 3, 4].map(lastOf)),
  );

  test.each([(page) => `Total due: ${7 * page} crates`, () => 'Name: Ann Lee', (page) => `Article ${page}`])(
    'keep their own last lines',
    async (lastOf) => expect(textsOf(await endingIn(lastOf), 'footer')).toEqual([]),
  );
});

describe('near the top of a page', () => {
  const topped = (draw) =>
    read((pdf) =>
      drawPages(pdf, 4, (page) => {
        draw(pdf.fontSize(10), page);
        drawBody(pdf.fontSize(11), page);
      }),
    );

  test('a clause number beside its caption is no page number', async () => {
    const result = await topped((pdf, page) => {
      if (page === 3) pdf.text('14', 72, 45).text('LATE PAYMENT', 140, 45);
    });
    expect(bodyOf(result)).toContain('14 LATE PAYMENT');
  });

  test("a schedule's title under the running header stays", async () => {
    const result = await topped((pdf, page) =>
      drawLines(pdf, page === 3 ? ['Harbour Stores', 'SCHEDULE 1'] : ['Harbour Stores'], 450, 35, 13),
    );
    expect(bodyOf(result).join(' ')).toContain('SCHEDULE 1');
    expect(bodyOf(result).join(' ')).not.toContain('Harbour');
  });
});
