import { convert, extract } from '@pdfx/extract';
import { makePdf, textPdf } from '@pdfx/fixtures';
import { cite, detectStructure, findClause, locate } from '@pdfx/structure';
import { expect, test } from 'vitest';

const LONG =
  'The Keeper shall place forty hives in the orchard before the first blossoms open, and shall visit them every week';

function drawContract(pdf) {
  const clause = (label: string, indent: number, bold: string, text: string) => {
    const { y } = pdf;
    pdf.font('Helvetica').text(label, 72 + indent, y);
    if (bold)
      pdf
        .font('Helvetica-Bold')
        .text(`${bold} `, 102 + indent, y, { continued: true })
        .font('Helvetica')
        .text(text);
    else pdf.text(text, 102 + indent, y);
    pdf.moveDown();
  };
  const heading = (text: string) => pdf.font('Helvetica-Bold').text(text, 72).moveDown();

  pdf
    .text(
      'This agreement is made between Larkspur Apiaries, Inc. (the "Keeper") and Tall Fir Orchards Ltd (the "Grower").',
    )
    .moveDown();
  heading('1. Definitions');
  pdf.font('Helvetica').text('In this agreement the following terms apply:').moveDown();
  const glossary = [
    ['Term', 'Meaning'],
    ['Bloom', 'the weeks in which the blossoms are open'],
    ['Field Day', 'a dry day on which bees can fly'],
  ];
  pdf.table({ columnStyles: [110, 340], data: glossary }).moveDown();
  heading('2. Delivery');
  clause('2.1', 0, 'Time and place', `${LONG}, as Section 2.2(b) allows.`);
  clause('2.2', 0, 'Access to the land', 'The Grower shall:');
  clause('(a)', 30, '', 'keep the tracks open; and');
  clause('(b)', 30, '', 'write to keeper@larkspur.example before it sprays,');
  pdf.text('and shall pay for every hive that is lost.', 102).moveDown();
  pdf.y = 690;
  clause('2.3', 0, 'Removal', `${LONG} until the petals fall. ${LONG} until the fruit has set on the last tree.`);
  pdf.text('IN WITNESS WHEREOF the parties have signed.', 72).moveDown().text('By: ______________');
}

const bytes = await makePdf(drawContract);
const result = JSON.parse(JSON.stringify(await extract(bytes, { ocr: 'off', pii: 'off' })));

test('hanging labels and bold captions make a tree, and resumed text goes to the parent', () => {
  const [, delivery] = result.structure.clauses;
  expect(delivery.children.map(({ path, heading }) => `${path} ${heading}`)).toEqual([
    '2.1 Time and place',
    '2.2 Access to the land',
    '2.3 Removal',
  ]);
  expect(delivery.children[1].text).toBe('The Grower shall:\nand shall pay for every hive that is lost.');
  expect(cite(delivery.children[2])).toBe('Section 2.3 (pp. 1–2)');
  expect(delivery.children[2].boxes.map(({ page }) => page)).toEqual([1, 2]);
  expect(detectStructure(result.blocks).clauses).toEqual(result.structure.clauses);
});

test('a table of definitions gives its terms', () => {
  const { definitions, parties } = result.structure;
  expect(definitions.map(({ term }) => term)).toEqual(['Keeper', 'Grower', 'Bloom', 'Field Day']);
  expect(definitions[2]).toMatchObject({ definition: 'the weeks in which the blossoms are open', clause: '1' });
  expect(parties.map(({ role }) => role)).toEqual(['Keeper', 'Grower']);
});

test('a quote is located in its clause, with the boxes of its lines', () => {
  const { clause, boxes } = locate(result, 'Keep the tracks open');
  expect(clause).toBe(findClause(result, 'section 2.2 a')[0]);
  expect(boxes).toHaveLength(1);
  expect(boxes[0].x0).toBeCloseTo(132, 0);
  expect(locate(result, `petals fall. ${LONG} until the fruit has set`)).toMatchObject({ page: 1, endPage: 2 });
});

test('redaction reaches the clauses, and leaves their references whole', async () => {
  const { structure } = await extract(bytes, { ocr: 'off', pii: 'redact' });
  expect(structure.clauses[1].children[1].children[1].text).toMatch(/^write to \[EMAIL_1\] before it sprays,$/);
  expect(structure.references).toMatchObject([{ text: 'Section 2.2(b)', clause: '2.1', target: '2.2(b)' }]);
});

test('a tree that fails its checks lowers the rating wherever it is shown', async () => {
  const gapped = await textPdf([
    ['1. The Keeper shall come.', '2. The Keeper shall stay.'],
    ['5. The Keeper shall go.', '6. The Grower shall pay.'],
  ]);
  const doubt = { qualityRating: 'good', warnings: [{ code: 'STRUCTURE_UNCERTAIN', page: 2 }] };
  const options = { ocr: 'off', pii: 'off' };
  expect(await extract(gapped, options)).toMatchObject(doubt);
  for (const format of ['json', 'chunks', 'html'])
    expect(await convert(gapped, { ...options, format })).toMatchObject(doubt);
  expect(await extract(gapped, { ...options, pages: '2' })).toMatchObject({ qualityRating: 'excellent', warnings: [] });
});
