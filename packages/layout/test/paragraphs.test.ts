import { pageRuns } from '@pdfx/core/internal';
import { describe, expect, test } from 'vitest';
import { bodyOf, drawBody, drawLines, drawPieces, read, textsOf } from './read.ts';

const RENT =
  'The tenant shall pay the rent on the first day of each month, without any deduction, into the account that the landlord has named in writing, and shall keep every receipt for six years.';
const REPAIR =
  'The landlord shall keep the roof and the outer walls in good repair, and shall start any work that is needed within ten days after the tenant has reported the fault to the agent.';
const NOTICE =
  'Either party may end the lease by giving notice of three months, which must expire on the last day of a quarter and must be sent by recorded post to the address given above.';
const THREE = [RENT, REPAIR, NOTICE];

describe('paragraphs', () => {
  test.each([
    ['spaced', 'Helvetica', { paragraphGap: 8 }],
    ['indented', 'Times-Roman', { indent: 24 }],
    ['justified and told only by their last lines', 'Times-Roman', { align: 'justify' }],
    ['double spaced', 'Times-Roman', { indent: 36, lineGap: 12 }],
    ['typed', 'Courier', { paragraphGap: 12, align: 'justify' }],
  ])('are found when %s', async (_, font, options) => {
    const result = await read((pdf) => pdf.font(font).text(THREE.join('\n'), 72, 120, { width: 340, ...options }));
    expect(bodyOf(result)).toEqual(THREE);
  });

  test('start at a label, but not at a cross-reference that starts a line', async () => {
    const lines = [
      '4.1 The tenant shall pay the rent on the first day of each month under Section',
      '3.2 (Rent) and shall keep every receipt that the landlord gives for six years.',
      '4.2 The landlord shall keep the roof and the outer walls of the shop in repair.',
      '(a) Work shall start within ten days after the tenant has reported a fault; and',
      '(b) work shall end within a month.',
    ];
    const result = await read((pdf) => drawLines(pdf, lines, 72, 200));
    expect(textsOf(result, 'list-item')).toEqual([`${lines[0]} ${lines[1]}`, ...lines.slice(2)]);
  });

  test('do not start at the initials of a name', async () => {
    const lines = [
      'The keys of the shop were handed over at the door by the agent, Captain',
      'R. A. Stone, who signed for them.',
    ];
    expect(bodyOf(await read((pdf) => drawLines(pdf, lines, 72, 200)))).toEqual([lines.join(' ')]);
  });

  test('keep a mark that is raised high in its place', async () => {
    const mark = { text: '4', size: 7, rise: 7.7 };
    const result = await read((pdf) => drawPieces(pdf, ['The rent', mark, ' is due on the first day of each month.']));
    expect(bodyOf(result)).toEqual([expect.stringMatching(/^The rent ?[4⁴] is due/)]);
  });

  test('keep a bullet with its wrapped lines', async () => {
    const result = await read((pdf) => {
      for (const [index, text] of THREE.entries()) {
        pdf.text('•', 72, 120 + index * 38.2).text(text, 86, 120 + index * 38.2, { width: 380 });
      }
    });
    expect(textsOf(result, 'list-item')).toEqual(THREE.map((text) => `• ${text}`));
  });
});

describe('a paragraph that runs on', () => {
  const START = [
    'The tenant shall pay the rent on the first day of each month, without any deduction, into',
    'the account that the landlord has named in writing, and shall keep every receipt that the',
  ];

  const overPages = (start, rest) =>
    read((pdf) => {
      drawBody(pdf);
      drawLines(pdf, start, 72, 620);
      pdf.rect(72, 672, 120, 0.5).fill('black');
      drawLines(pdf.fontSize(8), ['1 The account may be changed once a year.'], 72, 680);
      drawLines(pdf.addPage().fontSize(11), rest, 72, 100);
      drawBody(pdf, 1, 160);
    });

  test.each(['agent gives for six years.', 'Managing Agent gives for six years.'])(
    'is one block before its footnote: %s',
    async (rest) => {
      const { blocks } = await overPages(START, [rest]);
      expect(blocks.slice(6, 8)).toMatchObject([
        { kind: 'paragraph', text: `${START.join(' ')} ${rest}` },
        { kind: 'footnote', page: 1 },
      ]);
      expect(pageRuns(blocks[6]).map((run) => run.page)).toEqual([1, 2]);
    },
  );

  test('finishes a divided word, however short its line', async () => {
    expect(bodyOf(await overPages(['The land-'], ['lord gives receipts.']))).toContain('The landlord gives receipts.');
  });

  test('does not take in the next clause', async () => {
    expect(bodyOf(await overPages(START, ['(b) the agent shall give receipts.']))).toContain(START.join(' '));
  });

  test('takes in a number that it cites', async () => {
    const citing = [START[0], `${START[1].slice(0, -9)} under Clause`];
    expect(bodyOf(await overPages(citing, ['4.2 of the lease.']))).toContain(`${citing.join(' ')} 4.2 of the lease.`);
  });

  test('ends with its sentence', async () => {
    const ended = [START[0], `${START[1].slice(0, -9)} as proof.`];
    expect(bodyOf(await overPages(ended, ['The agent shall give receipts.']))).toContain(ended.join(' '));
  });

  test('crosses from one column to the next', async () => {
    const text = THREE.join(' ').replaceAll('. The', ', and the').replace('. Either', ', and either');
    const result = await read((pdf) => pdf.text(text, 72, 200, { width: 468, columns: 2, columnGap: 24, height: 95 }));
    expect(bodyOf(result)).toEqual([text]);
  });
});

describe('kinds', () => {
  const afterBody = (draw) =>
    read((pdf) => {
      drawBody(pdf);
      draw(pdf);
    });

  test('each footnote is a block, though a wrapped line starts with a number', async () => {
    const notes = [
      '7 See the letter that the agent wrote to the tenant about the roof and the outer walls of the shop on',
      '12 March, which was never answered.',
      '8 The figure leaves out tax.',
    ];
    const result = await afterBody((pdf) => drawLines(pdf.fontSize(8), notes, 72, 660, 10));
    expect(textsOf(result, 'footnote')).toEqual([`${notes[0]} ${notes[1]}`, notes[2]]);
  });

  test('small numbered clauses that follow the body closely are no footnotes', async () => {
    const result = await read((pdf) => {
      drawBody(pdf, 0, 300);
      drawLines(pdf.fontSize(9), ['1. The agent may hold the deposit.', '2. The agent may not lend it.'], 72, 642, 12);
    });
    expect(textsOf(result, 'list-item')).toHaveLength(2);
  });

  test('a caption names its figure, and a sentence only mentions it', async () => {
    const lines = ['Figure 3. Rent by quarter', 'Figure 3 shows that the rent rose.'];
    expect(textsOf(await afterBody((pdf) => drawLines(pdf, lines, 72, 500, 40)), 'caption')).toEqual([lines[0]]);
  });

  const withNumbers = (numbers) =>
    afterBody((pdf) => {
      drawLines(pdf, ['1. Rent', '2. Repairs', '3. Notice', '4. Costs'], 72, 500);
      drawLines(pdf, numbers, 520, 500);
    });

  test('each entry of a table of contents is a block', async () => {
    expect(textsOf(await withNumbers(['2', '2', '5', '9']), 'contents')).toEqual([
      '1. Rent 2',
      '2. Repairs 2',
      '3. Notice 5',
      '4. Costs 9',
    ]);
  });

  test('amounts that rise and fall are no page numbers', async () => {
    expect(textsOf(await withNumbers(['90', '20', '55', '10']), 'contents')).toEqual([]);
  });

  test('a listing keeps its lines, and typed prose is no listing', async () => {
    const listing = ['if (late) {', '  rent = rent + fee;', '}'];
    const result = await afterBody((pdf) => {
      drawLines(pdf.font('Courier'), listing, 72, 500);
      pdf.font('Helvetica').text(REPAIR, 72, 560, { width: 468 }).font('Courier').text(RENT, 72, 610, { width: 468 });
    });
    expect(textsOf(result, 'code')).toEqual([listing.join('\n')]);
  });
});

describe('short lines', () => {
  const LETTER = [
    'Thank you for your letter of 3 March.',
    'We accept the offer that you made for it.',
    'Please send the keys to our office soon.',
    'Yours sincerely,',
  ];

  test.each([
    ['with no space between them', LETTER, 13],
    [
      'under a subject line that is the longest',
      ['Re: the lease of the shop at 4 Mill Lane', 'Dear Ms Hale,', ...LETTER],
      22,
    ],
  ])('of a letter are paragraphs %s', async (_, lines, pitch) => {
    expect(bodyOf(await read((pdf) => drawLines(pdf.fontSize(11), lines, 72, 100, pitch)))).toEqual(lines);
  });

  test.each([
    ['center', ['SUPPLY AGREEMENT', 'Background'], 2],
    ['left', ['General Terms', 'Payment'], 2],
    ['center', ['AGREEMENT FOR THE SUPPLY', 'OF CRANES'], 1],
  ])('in bold and spaced, aligned %s: %s make %i headings', async (align, lines, count) => {
    const result = await read((pdf) => {
      pdf.font('Helvetica-Bold').fontSize(11);
      for (const [index, line] of lines.entries()) pdf.text(line, 72, 100 + 18 * index, { width: 468, align });
      drawBody(pdf.font('Helvetica'), 0, 150);
    });
    expect(textsOf(result, 'heading')).toEqual(count === 1 ? [lines.join(' ')] : lines);
  });
});
