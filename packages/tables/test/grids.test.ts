import { describe, expect, test } from 'vitest';
import { PROSE, read, rule, spansOf, table, typeset } from './pages.ts';

const FEES = [
  ['Ref', 'Work', 'Days', 'Fee'],
  ['A1', 'Survey of the roof', '2', '900.00'],
  ['A2', 'Repair of the gutters and of the pipes on the north side of the yard', '11', '4,950.00'],
  ['A3', 'Licence', '', '120.00'],
  ['A4', 'Painting of the Main Hall, the Library and the Reading Room', '6', '2,700.00'],
  ['A5', 'Inspection', '1', '450.00'],
];
const FEE_STYLE = { widths: [50, 170, 60, 90], align: ['left', 'left', 'right', 'right'] };

const DUTIES = [
  ['Party', 'Duty', 'Remedy'],
  ['Landlord', 'Keeps the roof and the outer walls in good repair', 'Rent is suspended until the work is done'],
  ['Tenant', 'Pays for light and water', 'Interest'],
  ['Guarantor', 'Makes good any sum that the tenant has failed to pay on time', 'Action for the debt and for costs'],
  ['Agent', 'Holds the deposit', 'Removal'],
];

const STYLES = ['grid', 'rows', 'three', 'stripes', 'none'];

describe.each([...STYLES, 'columns'])('lines: %s', (lines) => {
  test.each([false, true])('wrapped and empty cells between paragraphs, centred in their rows: %s', async (middle) => {
    const { grids, texts } = await read((pdf) => {
      pdf.text(PROSE, 72, 80);
      pdf.text(PROSE, 72, table(pdf, FEES, { ...FEE_STYLE, y: 130, lines, middle }) + 14);
    });
    expect(grids).toEqual([FEES]);
    expect(texts).toEqual([PROSE, PROSE]);
  });

  test('a table of words only', async () => {
    const { grids } = await read((pdf) => table(pdf, DUTIES, { widths: [80, 170, 150], lines }));
    expect(grids).toEqual([DUTIES]);
  });

  test('a table in one column of a page', async () => {
    const rows = [
      ['Zone', 'Day', 'Night'],
      ...['North', 'South', 'East'].map((zone, at) => [zone, `${at + 4}.5`, `${9 - at}.0`]),
    ];
    const { grids } = await read((pdf) => {
      pdf.text(PROSE, 72, 90, { width: 220 });
      pdf.text(PROSE, 72, table(pdf, rows, { y: 185, widths: [80, 70, 70], lines }) + 14, { width: 220 });
      pdf.text(`${PROSE} ${PROSE} ${PROSE} ${PROSE}`, 315, 90, { width: 220 });
    });
    expect(grids).toEqual([rows]);
  });

  test('a table that runs from right to left', async () => {
    const rows = [
      ['السلعة', 'الوصف', 'الكمية', 'السعر'],
      ['أرز', 'أكياس كبيرة محكمة الإغلاق تحفظ في مكان جاف بعيدا عن الشمس', '40', '1,200'],
      ['زيت', 'عبوات معدنية', '15', '630'],
      ['سكر', 'ناعم', '22', '410'],
    ];
    const flipped = rows.map((row) => row.toReversed());
    const { grids } = await read((pdf) =>
      table(pdf, flipped, { widths: [70, 70, 190, 70], align: ['right', 'right'], lines, bold: false }),
    );
    expect(grids).toEqual([rows]);
  });
});

test('rows with no space between them', async () => {
  const { grids } = await read((pdf) => table(pdf, FEES, { ...FEE_STYLE, padding: 0 }));
  expect(grids).toEqual([FEES]);
});

test('rows that stand far apart', async () => {
  const { grids } = await read((pdf) => table(pdf, FEES, { ...FEE_STYLE, padding: 16 }));
  expect(grids).toEqual([FEES]);
});

test('headings set to the left stay over numbers set to the right, with no heading over the names', async () => {
  const row = (name, a, b) => [
    [72, name],
    [290, a],
    [410, b],
  ];
  const { grids } = await read((pdf) =>
    typeset(pdf, [
      [
        [200, 'Plan'],
        [325, 'Outcome'],
      ],
      row('Rent', '410', '425'),
      row('Fuel', '120', '180'),
      row('Wages', '900', '870'),
    ]),
  );
  expect(grids[0].slice(0, 2)).toEqual([
    ['', 'Plan', 'Outcome'],
    ['Rent', '410', '425'],
  ]);
});

test('a first row of values is no header', async () => {
  const { tables } = await read((pdf) => table(pdf, FEES.slice(1), { ...FEE_STYLE, lines: 'grid', bold: false }));
  expect(tables).toMatchObject([{ headers: [], rows: FEES.slice(1) }]);
});

test('cells span where a ruled table leaves lines out', async () => {
  const { tables } = await read((pdf) => {
    for (const y of [100, 140, 180, 200]) rule(pdf, 72, y, 372, y);
    for (const y of [120, 160]) rule(pdf, y === 120 ? 222 : 147, y, 372, y);
    for (const x of [72, 147, 222, 372]) rule(pdf, x, 100, x, x === 147 ? 180 : 200);
    rule(pdf, 297, 120, 297, 200);
    typeset(
      pdf,
      [
        [
          [78, 'Site'],
          [153, 'Shift'],
          [280, 'Staff'],
        ],
        [
          [228, 'Men'],
          [303, 'Women'],
        ],
        [
          [78, 'Mill'],
          [153, 'Early'],
          [228, '4'],
          [303, '7'],
        ],
        [
          [153, 'Late'],
          [228, '5'],
          [303, '3'],
        ],
        [
          [78, 'Total'],
          [228, '9'],
          [303, '10'],
        ],
      ],
      106,
      20,
    );
  });
  expect(tables[0].headers).toEqual(['Site', 'Shift', 'Staff Men', 'Staff Women']);
  expect(spansOf(tables[0])).toEqual(['Site 2x1', 'Shift 2x1', 'Staff 1x2', 'Mill 2x1', 'Total 1x2']);
});

test.each([true, false])('headings over groups of columns, underlined: %s', async (underlined) => {
  const { tables } = await read((pdf) => {
    const row = (name, ...values) => [[72, name], ...values.map((value, column) => [200 + 60 * column, value])];
    typeset(pdf, [
      [
        [226, 'Imports'],
        [346, 'Exports'],
      ],
      row('Port', 'Tons', 'Ships', 'Tons', 'Ships'),
      row('Hull', '410.5', '12', '380.0', '9'),
      row('Leith', '220.0', '7', '145.5', '4'),
      row('Cork', '130.5', '3', '610.0', '15'),
    ]);
    for (const y of [115, 146, 193]) rule(pdf, 72, y, 410, y);
    if (underlined) for (const x of [198, 318]) rule(pdf, x, 131, x + 90, 131);
  });
  expect(tables[0].headers).toEqual(['Port', 'Imports Tons', 'Imports Ships', 'Exports Tons', 'Exports Ships']);
  expect(tables[0].rows).toHaveLength(3);
});

test('a name centred beside a group of rows spans them', async () => {
  const { tables } = await read((pdf) => {
    const rows = [
      ['', 'Size', 'Price'],
      ...['Small', 'Large', 'Small', 'Large'].map((size, at) => ['', size, `${at + 2}.50`]),
    ];
    table(pdf, rows, { y: 100, padding: 4.2 });
    for (const y of [100, 120, 160, 200]) rule(pdf, 72, y, 402, y);
    typeset(pdf, [[[78, 'Tea']], [[78, 'Milk']]], 135, 40);
    pdf.font('Helvetica-Bold').text('Drink', 78, 105.2);
  });
  expect(spansOf(tables[0])).toEqual(['Tea 2x1', 'Milk 2x1']);
});

test('a currency sign goes with its amount, before it or after it', async () => {
  const before = (name, a, b) => [
    [72, name],
    [200, '$'],
    [240, a],
    [290, '$'],
    [330, b],
  ];
  const after = (name, a, b) => [
    [72, name],
    [220, `${a} €`],
    [310, `${b} €`],
  ];
  const { grids } = await read((pdf) => {
    typeset(pdf, [
      before('Sales', '1,200', '1,350'),
      before('Costs', '(700)', '(820)'),
      before('Profit', '500', '530'),
    ]);
    typeset(
      pdf,
      [after('Ventes', '1 200', '1 350'), after('Achats', '7 000', '8 200'), after('Solde', '5 100', '5 300')],
      300,
    );
  });
  expect(grids.map((rows) => rows[1])).toEqual([
    ['Costs', '$ (700)', '$ (820)'],
    ['Achats', '7 000 €', '8 200 €'],
  ]);
});

test('leader dots and typed rules are not text', async () => {
  const { grids, texts } = await read((pdf) => {
    const lines = [
      'Charge               Weekly   Monthly',
      '-------------------  ------   -------',
      'Storage.............  12.00     45.00',
      'Cleaning ...........   8.50     30.00',
      'Power . . . . . . .   20.00     75.00',
    ];
    pdf.font('Courier').text(lines.join('\n'), 72, 120);
  });
  expect(grids).toEqual([
    [
      ['Charge', 'Weekly', 'Monthly'],
      ['Storage', '12.00', '45.00'],
      ['Cleaning', '8.50', '30.00'],
      ['Power', '20.00', '75.00'],
    ],
  ]);
  expect(texts).toEqual([]);
});

test('a title and a note inside the frame stay outside the table', async () => {
  const { grids, texts } = await read((pdf) => {
    const bottom = table(pdf, FEES, { ...FEE_STYLE, lines: 'grid' });
    pdf.rect(72, 98, 370, bottom - 76).stroke();
    pdf.text('Table 4. Fees for the first year', 78, 104).text('Source: the tender of the builder', 78, bottom + 6);
  });
  expect(grids).toEqual([FEES]);
  expect(texts).toEqual(['Table 4. Fees for the first year', 'Source: the tender of the builder']);
});

test.each(STYLES)('two tables with a title between them stay two, lines: %s', async (lines) => {
  const { grids } = await read((pdf) => {
    const bottom = table(pdf, FEES, { ...FEE_STYLE, lines });
    pdf.font('Helvetica-Bold').text('Second year', 72, bottom + 22);
    table(pdf, FEES, { ...FEE_STYLE, lines, y: bottom + 42 });
  });
  expect(grids).toEqual([FEES, FEES]);
});

test('a ruled form keeps its blank cells', async () => {
  const rows = [
    ['Room', 'State on arrival', 'State on leaving'],
    ['Kitchen', '', ''],
    ['Hall', '', ''],
    ['Cellar', '', ''],
  ];
  expect((await read((pdf) => table(pdf, rows, { lines: 'grid', bold: false }))).grids).toEqual([rows]);
});
