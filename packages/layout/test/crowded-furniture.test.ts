import { expect, test } from 'vitest';
import { bodyOf, drawBody, drawLines, drawPages, read, textsOf } from './read.ts';

const LAST_LINE = 'The master shall sign for the goods at the gate of the quay and shall hand a copy of the note to';

/** On the third of four pages the body runs down to the footer. */
const crowded = (footerOf) =>
  read((pdf) =>
    drawPages(pdf, 4, (page) => {
      drawBody(pdf, page);
      if (page === 3) drawLines(pdf, [LAST_LINE, LAST_LINE], 72, 714, 13);
      drawLines(pdf.fontSize(10), [footerOf(page)], 72, 740);
      pdf.fontSize(11);
    }),
  );

test('a footer that the body runs into is known from the other pages', async () => {
  const footerOf = (page) => `Harbour Stores, a company registered at the port. Sheet ${page}`;
  const result = await crowded(footerOf);
  expect(textsOf(result, 'footer')).toEqual([1, 2, 3, 4].map(footerOf));
  expect(bodyOf(result).join(' ')).not.toContain('Harbour');
});

test('another line in its place stays', async () => {
  const result = await crowded((page) => (page === 3 ? 'the shipper.' : 'Harbour Stores'));
  expect(bodyOf(result).join(' ')).toContain('note to the shipper.');
});

test('a long notice of copyright under the first page is a footer', async () => {
  const notice = `© 2031 Harbour Stores. ${'This form may be copied and changed for use in any dealing at the port. '.repeat(4)}`;
  const result = await read((pdf) =>
    drawPages(pdf, 3, (page) => {
      drawBody(pdf.fontSize(11), page);
      if (page === 1) pdf.fontSize(8).text(notice, 72, 750, { width: 468 });
    }),
  );
  expect(bodyOf(result).join(' ')).not.toContain('form may be copied');
});
