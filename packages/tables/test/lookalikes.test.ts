import { describe, expect, test } from 'vitest';
import { arabic, PROSE, read, rule, table, typeset } from './pages.ts';

const ARABIC_PROSE =
  'يلتزم الناقل باستلام البضائع من المستودع المذكور في الطلب وتسليمها خلال المدة المتفق عليها ويسجل كل تسليم في محضر يوقعه السائقان وترسل نسخة منه إلى المشتري في اليوم نفسه';
const FRENCH_PROSE =
  'Le transporteur doit enlever les marchandises dans le dépôt indiqué sur la commande et les livrer dans le délai convenu. Chaque livraison est inscrite sur un bon qui est signé par les deux chauffeurs.';
const TITLES = ['Scope', 'Orders and delivery', 'Price', 'Liability', 'Notices', 'Governing law'];
const hanging = (pdf, labels, width = 40) =>
  table(
    pdf,
    labels.map((label) => [label, PROSE]),
    { widths: [width, 350], bold: false },
  );

const LOOKALIKES = {
  'hanging clauses': (pdf) => hanging(pdf, ['7.1', '7.2', '(a)', '(b)', '7.3', '7.4']),
  bullets: (pdf) =>
    typeset(
      pdf,
      TITLES.map((title) => [
        [72, '•'],
        [100, title],
      ]),
    ),
  'clauses with captions in the margin': (pdf) =>
    table(
      pdf,
      TITLES.map((title, at) => [`${at + 1}.`, title, PROSE]),
      { widths: [30, 110, 300], bold: false },
    ),
  'hanging terms': (pdf) => hanging(pdf, ['“Carrier”', '“Goods”', '“Note”', '“Order”', '“Site”', '“Term”'], 90),
  'hanging terms without quotes': (pdf) =>
    table(
      pdf,
      TITLES.map((title) => [
        title,
        'the part of the order that is marked with that name, as it is amended from time to time;',
      ]),
      { widths: [120, 300], bold: false },
    ),
  contents: (pdf) =>
    typeset(
      pdf,
      TITLES.map((title, at) => [
        [72, `${at + 1}`],
        [110, title],
        [500, `${2 * at + 3}`],
      ]),
    ),
  'contents with leaders': (pdf) =>
    typeset(
      pdf,
      TITLES.map((title, at) => [
        [72, `${title} ${'.'.repeat(60)}`],
        [400, `${at + 2}`],
      ]),
    ),
  'a framed paragraph': (pdf) => pdf.rect(66, 114, 412, 60).stroke().text(PROSE, 72, 120, { width: 400 }),
  'columns of prose in a page frame': (pdf) => {
    pdf.rect(60, 60, 492, 660).stroke().text('The Harbour Gazette', 260, 72);
    rule(pdf, 60, 95, 552, 95);
    rule(pdf, 306, 95, 306, 720);
    for (const x of [72, 318]) pdf.text(Array(4).fill(PROSE).join('\n\n'), x, 110, { width: 220 });
  },
  'columns of Arabic prose between rules': (pdf) => {
    for (const y of [100, 420]) rule(pdf, 60, y, 552, y);
    for (const right of [295, 545]) for (const y of [110, 190, 270, 350]) arabic(pdf, ARABIC_PROSE, right, y, 225);
  },
  'narrow justified columns': (pdf) =>
    pdf.text(`${PROSE} ${PROSE} ${PROSE}`, 72, 100, { columns: 4, height: 160, width: 460, align: 'justify' }),
  'a signature block': (pdf) =>
    typeset(
      pdf,
      [
        ['NORTH QUAY LTD', 'ELM FREIGHT LLC'],
        ['By: /s/ Ada Stone', 'By: /s/ Omar Reed'],
        ['Name: Ada Stone', 'Name: Omar Reed'],
        ['Title: Director', 'Title: Manager'],
        ['Date: 2 May 2026', 'Date: 3 May 2026'],
      ].map(([a, b]) => [
        [72, a],
        [320, b],
      ]),
    ),
  'a pleading’s ruled margin': (pdf) => {
    for (const x of [88, 91, 560]) rule(pdf, x, 0, x, 792);
    for (const y of [70, 700]) rule(pdf, 91, y, 560, y);
    typeset(
      pdf,
      Array.from({ length: 25 }, (_, at) => [[66, `${at + 1}`]]),
      80,
      24,
    );
    pdf.text(Array(9).fill(PROSE).join(' '), 100, 80, { width: 450, lineGap: 12.44 });
  },
  'a list in two columns': (pdf) =>
    typeset(
      pdf,
      TITLES.map((title, at) => [
        [72, title],
        [300, TITLES.at(-1 - at)],
      ]),
    ),
  'the boxes of a flow chart': (pdf) => {
    for (const [at, title] of TITLES.entries())
      pdf
        .rect(200, 100 + 34 * at, 150, 20)
        .stroke()
        .text(title, 208, 106 + 34 * at);
  },
  'a bar chart': (pdf) => {
    for (let tick = 0; tick <= 5; tick++) {
      rule(pdf, 100, 300 - 30 * tick, 400, 300 - 30 * tick);
      pdf.text(`${20 * tick}`, 76, 296 - 30 * tick);
    }
    for (const [at, value] of [35, 80, 55, 95].entries()) {
      pdf
        .rect(120 + 70 * at, 300 - 1.5 * value, 35, 1.5 * value)
        .fill('#88aadd')
        .fillColor('black');
      pdf.text(`${value}`, 131 + 70 * at, 288 - 1.5 * value).text(`Q${at + 1}`, 131 + 70 * at, 306);
    }
  },
};

test.each(Object.keys(LOOKALIKES))('not a table: %s', async (name) => {
  const { grids, texts } = await read(LOOKALIKES[name]);
  expect(grids).toEqual([]);
  expect(texts).not.toEqual([]);
});

test('numbered rows with amounts are a table, although they rise like page numbers', async () => {
  const rows = [['No', 'Stage', 'Sum'], ...TITLES.map((title, at) => [`${at + 1}`, title, `${at + 1},500`])];
  expect((await read((pdf) => table(pdf, rows, { widths: [40, 150, 80] }))).grids).toEqual([rows]);
});

test('a list of people with the headings of a signature block is a table', async () => {
  const rows = [
    ['Name', 'Title', 'Date'],
    ['Ada Stone', 'Director', '02/05/2026'],
    ['Omar Reed', 'Manager', '03/05/2026'],
  ];
  expect((await read((pdf) => table(pdf, rows))).grids).toEqual([rows]);
});

describe.each(['grid', 'rows', 'none'])('two languages side by side, lines: %s', (lines) => {
  test.each([
    ['English and Arabic', PROSE, ARABIC_PROSE],
    ['French and Arabic', FRENCH_PROSE, ARABIC_PROSE],
    ['English and French', PROSE, FRENCH_PROSE],
  ])('%s are read one after the other', async (_, left, right) => {
    const { grids, texts } = await read((pdf) =>
      table(pdf, Array(3).fill([left, right]), { widths: [230, 230], lines, bold: false, padding: 7 }),
    );
    expect(grids).toEqual([]);
    expect(texts).toEqual([left, left, left, right, right, right]);
  });
});

test('a glossary in two languages is a table', async () => {
  const rows = [
    ['Term', 'المصطلح'],
    ['Seller of the goods', 'البائع'],
    ['Buyer of the goods', 'المشتري'],
    ['Purchase price', 'الثمن'],
  ];
  expect((await read((pdf) => table(pdf, rows, { lines: 'grid' }))).grids).toEqual([rows]);
});

test('the dotted blanks of a bilingual contract are kept', async () => {
  const left = `${PROSE} Signed at ............`;
  const { texts } = await read((pdf) =>
    table(pdf, [[left, FRENCH_PROSE]], { widths: [230, 230], lines: 'grid', bold: false }),
  );
  expect(texts).toEqual([left, FRENCH_PROSE]);
});
