/** What a page says by drawing: bars, tick boxes, and text that lies in patterns or is replaced by its tags. */
import { rawPdf, show, stream } from '@pdfx/fixtures/raw';
import { describe, expect, test } from 'vitest';
import { readPage } from './read.ts';

async function textOf(content, parts) {
  const { spans } = await readPage(rawPdf(content, parts));
  const inOrder = spans.sort((a, b) => Math.round((a.baseline - b.baseline) / 6) || a.x0 - b.x0);
  return inOrder.map(({ text }) => text).join(' ');
}

describe('a black bar', () => {
  const GAP = show('may') + show('disclose', 132);

  test.each([
    ['over words', `${show('may never ever sell')} 95 697 62 12 re f`, 'may █ sell'],
    [
      'over words of two styles',
      `${show('may never')} ${show('ever sell', 132, 700, '1 0 0 rg')} 95 697 62 12 re f`,
      'may █ sell',
    ],
    ['over each of two words', `${show('Ann and Bob')} 71 697 20 12 re 119 697 20 12 re f`, '█ and █'],
    ['with nothing under it', `${GAP} 95 697 32 12 re f`, 'may █ disclose'],
    ['in two pieces', `${GAP} 95 697 16 12 re f 111 697 16 12 re f`, 'may █ disclose'],
    ['at the end of a line', `${show('may')} 95 697 40 12 re f`, 'may █'],
    ['in a column of its own', `${show('Price')} 300 697 60 12 re f`, 'Price █'],
    ['on lines of its own', `${show('Fees')} 72 683 300 12 re f 72 669 200 12 re f`, 'Fees █ █'],
    ['over a paragraph', `${show('Fees')} 72 600 400 92 re f`, 'Fees █'],
  ])('leaves a mark %s', async (_, content, expected) => {
    expect(await textOf(content)).toBe(expected);
  });

  test.each([
    ['a band under white text', `70 697 200 12 re f ${show('Fees', 72, 700, '1 g')}`, 'Fees'],
    ['a bar that bears its reason', `${GAP} 95 697 32 12 re f ${show('b6', 105, 700, '1 g')}`, 'may b6 disclose'],
    ['a heavy rule', `${show('Fees')} 72 690 300 4 re f`, 'Fees'],
    ['a square bullet', `60 699 8 8 re f ${show('Fees')}`, 'Fees'],
    ['a grey box with nothing under it', `${GAP} 0.6 g 95 697 32 12 re f`, 'may disclose'],
    ['a block far from the text', `${show('Fees')} 72 300 400 12 re f`, 'Fees'],
  ])('is not %s', async (_, content, expected) => {
    expect(await textOf(content)).toBe(expected);
  });
});

describe('a drawn tick box', () => {
  const LABELS = show('Yes', 88) + show('No', 88, 680);
  const square = (y) => `72 ${y} 9 9 re S `;
  const sides = (y) =>
    [`72 ${y} 9 0.5`, `72 ${y + 8.5} 9 0.5`, `72 ${y} 0.5 9`, `80.5 ${y} 0.5 9`]
      .map((side) => `${side} re f `)
      .join('');
  const circle = (y, r = 4.5) => {
    const [x, middle, k] = [76.5, y + 4.5, 0.55 * r];
    const arcs = [
      [r, k, k, r, 0, r],
      [-k, r, -r, k, -r, 0],
      [-r, -k, -k, -r, 0, -r],
      [k, -r, r, -k, r, 0],
    ];
    return `${x + r} ${middle} m ${arcs.map((arc) => `${arc.map((v, i) => v + (i % 2 ? middle : x)).join(' ')} c`).join(' ')} `;
  };
  const SQUARES = square(699) + square(679);
  const CROSS = '72 699 m 81 708 l S 72 708 m 81 699 l S';

  test.each([
    ['a cross', SQUARES + CROSS],
    ['a tick that overshoots', `${SQUARES} 73 704 m 76 700 l 85 713 l S`],
    ['a typed X', SQUARES + show('X', 73.5, 700.5)],
    ['a dot', `${SQUARES} 74.5 701.5 4 4 re f`],
    ['a black fill', `72 699 9 9 re B ${square(679)}`],
    ['a cross, in boxes of four lines', sides(699) + sides(679) + CROSS],
    ['a cross, in boxes that are filled with white', `1 g 72 699 9 9 re B 72 679 9 9 re B 0 g ${CROSS}`],
    ['a plus sign', `${SQUARES} 73 703.5 m 80 703.5 l S 76.5 700 m 76.5 707 l S`],
    ['a cross, in shaded boxes', `q 0.9 g 72 699 9 9 re B 72 679 9 9 re B Q ${CROSS}`],
    [
      'a cross, in the rims of white squares',
      `72 699 9 9 re f 72 679 9 9 re f q 1 g 72.7 699.7 7.6 7.6 re f 72.7 679.7 7.6 7.6 re f Q ${CROSS}`,
    ],
    ['a dot, in circles', `${circle(699)} S ${circle(679)} S ${circle(699, 2.5)} f`],
  ])('is ticked by %s', async (_, drawing) => {
    expect(await textOf(`${LABELS} ${drawing}`)).toBe('☒ Yes ☐ No');
  });

  test('leaves no lines for a table', async () => {
    expect(await readPage(rawPdf(LABELS + SQUARES + CROSS))).toMatchObject({ rules: [], drawings: [] });
  });

  test("a font's empty box is ticked by a cross that is drawn over it", async () => {
    const boxes = 'BT /Z 11 Tf 72 700 Td (o) Tj 0 -20 Td (o) Tj ET ';
    const fonts = '/Z <</Subtype /Type1 /BaseFont /ZapfDingbats>>';
    expect(await textOf(LABELS + boxes + CROSS, { fonts })).toBe('☒ Yes ❏ No');
  });

  test('gives way to the field that lies on it', async () => {
    const page = '/Annots [<</Subtype /Widget /FT /Btn /AS /Yes /Rect [72 699 81 708]>>]';
    expect(await textOf(LABELS + SQUARES, { page })).toBe('☒ Yes ☐ No');
  });

  test.each([
    ['the keys of a chart', '1 0 0 rg 72 699 9 9 re B 0 0 1 rg 72 679 9 9 re B'],
    ['round bullets', `${circle(699)} S ${circle(679)} S`],
    ['the cells of a comb', '54 699 9 9 re S 63 699 9 9 re S 72 699 9 9 re S'],
    ['a box with no label', '72 500 9 9 re S'],
  ])('is not %s', async (_, drawing) => {
    expect(await textOf(`${LABELS} ${drawing}`)).toBe('Yes No');
  });
});

describe('text in a pattern', () => {
  const withTile = (entries, content) => ({
    resources: '/Pattern <</P 10 0 R>>',
    objects: {
      10: stream(`/PatternType 1 /PaintType 1 /TilingType 1 /Resources <</Font <</C 5 0 R>>>> ${entries}`, content),
    },
  });
  const SHEET = '/BBox [0 0 612 792] /XStep 612 /YStep 792';

  test('is read where the fill shows it', async () => {
    const parts = withTile(SHEET, show('shown') + show('outside', 72, 300));
    expect(await textOf('/Pattern cs /P scn 60 690 200 30 re f', parts)).toBe('shown');
  });

  test("lies where the pattern's matrix and steps put it", async () => {
    const parts = withTile('/BBox [0 0 100 20] /XStep 100 /YStep 20 /Matrix [2 0 0 2 0 0]', show('big', 5, 5));
    const { spans } = await readPage(rawPdf('/Pattern cs /P scn 200 400 200 40 re f', parts));
    expect(spans).toMatchObject([{ text: 'big', x0: 210, baseline: 382, style: { size: 20 } }]);
  });

  test('is read once, as a watermark, when it repeats all over', async () => {
    const parts = withTile('/BBox [0 0 100 100] /XStep 100 /YStep 100', show('COPY', 5, 5, '0.8 g'));
    const { spans } = await readPage(rawPdf('/Pattern cs /P scn 0 0 612 792 re f', parts));
    expect(spans).toMatchObject([{ text: 'COPY', tag: { role: 'Watermark' } }]);
  });
});

describe('/ActualText on a structure element', () => {
  const CONTENT = `/Span <</MCID 0>> BDC ${show('Sub')} EMC /Span <</MCID 1>> BDC ${show('~~ct', 90)} EMC ${show('to', 120)}`;
  const tagged = (entries) => ({
    page: '/StructParents 0',
    catalog: '/StructTreeRoot <</ParentTree <</Nums [0 [11 0 R 11 0 R]]>>>>',
    objects: { 10: `<</S /P /Pg 3 0 R ${entries}>>`, 11: '<</S /Span /P 10 0 R /K [0 1]>>' },
  });

  test('replaces all the pieces of its content', async () => {
    expect(await textOf(CONTENT, tagged('/K 11 0 R /ActualText (Subject)'))).toBe('Subject to');
  });

  test.each([
    ['goes on to another page', '/K [11 0 R <</Type /MCR /Pg 2 0 R /MCID 0>>] /ActualText (Subject)'],
    ['only describes it', '/K 11 0 R /ActualText (A)'],
  ])('is not followed when it %s', async (_, entries) => {
    expect(await textOf(CONTENT, tagged(entries))).toBe('Sub~~ct to');
  });
});
