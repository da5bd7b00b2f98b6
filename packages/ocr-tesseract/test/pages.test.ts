import { afterAll, describe, expect, it } from 'vitest';
import { createTesseractOcr } from '../dist/index.mjs';
import { LEASE, lease, sheetPage, textOf, wordsOf } from './sheets.ts';

const ocr = createTesseractOcr({ workers: 1 });
afterAll(() => ocr.close());
const read = (draw, turn = 0) => ocr.recognize(sheetPage(draw, turn), { languages: [] });

describe('a printed page', () => {
  it('gives words with their boxes, one size and baseline a line, and confidence', async () => {
    const reading = await read(lease);
    expect(textOf(reading)).toBe(LEASE.join(' '));
    expect(reading.confidence).toBeGreaterThan(88);
    expect(reading.spans[0].x0).toBeCloseTo(50, 0);
    expect([...new Set(reading.spans.map((span) => Math.round(span.baseline)))]).toEqual([80, 99, 117]);
    expect(new Set(reading.spans.map((span) => span.style)).size).toBe(1);
    expect(Math.abs(reading.spans[0].style.size - 11)).toBeLessThanOrEqual(1.5);
  });

  it.each([0, 2])('marks a black bar among the words, at a skew of %i degrees', async (turn) => {
    const { spans } = await read(({ write, context }) => {
      lease({ write });
      write(['The tenant may'], 50, 160);
      context.fillRect(142, 150, 60, 13);
      write(['sublet the garden.'], 206, 160);
      context.fillRect(50, 240, 70, 13);
    }, turn);
    const line = spans.filter(({ baseline }) => baseline > 140).sort((a, b) => a.x0 - b.x0);
    expect(textOf({ spans: line })).toBe('The tenant may █ sublet the garden.');
  });

  it('reads a disc as a bullet', async () => {
    expect(
      wordsOf(
        await read(({ write }) =>
          write(
            LEASE.map((line) => `● ${line}`),
            50,
            80,
          ),
        ),
      ).slice(0, 2),
    ).toEqual(['•', 'The']);
  });

  it('reads labels that stand alone, in small black and white print', async () => {
    const labels = ['9.2', '(c)', '(f)', '(g)', '(j)', 'iii.', '3.', '11.1.1.', 'c.', 'g.', 's.'];
    const page = sheetPage(({ write }) => {
      write(labels, 30, 60, '7px Serif');
      write(Array(labels.length).fill(LEASE[0]), 68, 60, '7px Serif');
    });
    const render = async () => {
      const image = await page.render(200);
      return { ...image, data: image.data.map((shade) => (shade < 165 ? 0 : 255)) };
    };
    const { spans } = await ocr.recognize({ ...page, render }, { languages: [] });
    expect(wordsOf({ spans: spans.filter(({ x0 }) => x0 < 60) })).toEqual(labels);
  });

  it('gives a line without tall letters the size of its paragraph, and small print its own', async () => {
    const { spans } = await read(({ write }) => {
      write([...LEASE, 'no more, we once swore, nor ever sooner'], 50, 80);
      write(['as a young man may assume or even agree'], 50, 200, '7.5px Serif');
    });
    const sizeOf = (word) => spans.find(({ text }) => text === word).style.size;
    expect(sizeOf('sooner')).toBe(sizeOf('tenant'));
    expect(sizeOf('assume')).toBeLessThan(0.8 * sizeOf('tenant'));
  });

  it('keeps the tails of letters that end in an underline', async () => {
    const caption = 'Specific Liquidity of Quaypool Property';
    const { spans } = await read(({ write, context }) => {
      write(LEASE, 50, 80);
      write([caption], 50, 160);
      context.fillRect(50, 161.2, context.measureText(caption).width, 1);
    });
    expect(textOf({ spans: spans.filter(({ underlined }) => underlined) })).toBe(caption);
  });

  it('keeps a blank in its line, but not a rule between columns', async () => {
    const reading = await read(({ write, context }) => {
      for (const [baseline, next] of [
        [80, 200],
        [140, 240],
      ]) {
        write(['The rent is'], 50, baseline);
        context.fillRect(113, baseline + 1.5, 84, 0.7);
        write(['dollars a month.'], next, baseline);
      }
    });
    expect(textOf(reading)).toMatch(/^The rent is _+ dollars a month\. [^_]+$/);
    expect(reading.rules).toHaveLength(1);
  });

  it('reads French accents', async () => {
    const french = ["Le locataire s'engage à régler les dépenses", 'liées au dégât dès la première échéance.'];
    expect(textOf(await read(({ write }) => write(french, 50, 80))).replace('’', "'")).toBe(french.join(' '));
  });

  it('marks a bold heading, and gives it its size', async () => {
    const { spans } = await read((pen) => {
      pen.write(['Payment Terms'], 50, 50, '16px Bold');
      lease(pen);
    });
    expect(spans.filter((span) => span.style.bold).map((span) => span.text)).toEqual(['Payment', 'Terms']);
    expect(spans[0].style.size).toBeGreaterThan(15);
  });

  it.each([90, 180, 270])('reads a page that is turned by %i degrees', async (turn) => {
    const reading = await read(lease, turn);
    expect(textOf(reading)).toBe(LEASE.join(' '));
    expect(reading.spans[0].style.angle).toBe(turn);
    const start = { 90: ['y0', 50], 180: ['x1', 370], 270: ['y1', 370] }[turn];
    expect(reading.spans[0][start[0]]).toBeCloseTo(start[1], 0);
  });

  it.each([-7, 2])('straightens a skew of %i degrees', async (turn) => {
    const reading = await read(lease, turn);
    expect(textOf(reading)).toBe(LEASE.join(' '));
    expect(reading.skew).toBeCloseTo(turn, 0);
    expect(Math.abs(reading.spans[0].baseline - 80)).toBeLessThan(1);
  });

  it('reads through a shadow', async () => {
    const reading = await read((pen) => {
      lease(pen);
      const shadow = pen.context.createLinearGradient(0, 0, 420, 0);
      shadow.addColorStop(0, 'rgba(0, 0, 0, 0.05)');
      shadow.addColorStop(1, 'rgba(0, 0, 0, 0.75)');
      pen.context.fillStyle = shadow;
      pen.context.fillRect(0, 0, 420, 300);
    });
    expect(textOf(reading)).toBe(LEASE.join(' '));
  });

  it('reads white text on a dark band', async () => {
    const reading = await read((pen) => {
      lease(pen);
      pen.context.fillRect(40, 30, 340, 24);
      pen.context.fillStyle = 'white';
      pen.write(['Summary of the monthly charges'], 50, 46);
    });
    expect(textOf(reading)).toBe(`Summary of the monthly charges ${LEASE.join(' ')}`);
  });

  it('draws small print again at a higher resolution', async () => {
    const page = sheetPage(({ write }) => write(LEASE, 50, 80, '4px Serif'));
    const asked: number[] = [];
    const render = (dpi) => asked.push(dpi) && page.render(dpi);
    expect(textOf(await ocr.recognize({ ...page, render }, { languages: [] }))).toBe(LEASE.join(' '));
    expect(asked[1]).toBeGreaterThan(2 * asked[0]);
  });

  it('finds ruled lines, and reads the words that they touch', async () => {
    const reading = await read(({ context, write }) => {
      for (const y of [50, 70, 90]) context.fillRect(50, y, 300, 0.7);
      for (const x of [50, 200, 350]) context.fillRect(x, 50, 0.7, 40);
      write(['Quantity', 'Forty'], 52, 68);
      write(['Supply', 'Paper'], 202, 68);
    });
    expect(wordsOf(reading).sort()).toEqual(['Forty', 'Paper', 'Quantity', 'Supply']);
    const places = (horizontal) =>
      reading.rules
        .filter((rule) => rule.horizontal === horizontal)
        .map((rule) => Math.round(horizontal ? rule.y0 : rule.x0));
    expect(places(true)).toEqual([50, 70, 90]);
    expect(places(false)).toEqual([50, 200, 350]);
  });

  it('keeps apart columns whose lines stand at different heights', async () => {
    const { spans } = await read(({ write }) => {
      write(['The first column ends here'], 50, 80);
      write(['and the second one begins'], 215, 82.5);
    });
    const baselines = spans.map((span) => Math.round(span.baseline - spans[0].baseline));
    expect(baselines.slice(0, 5)).toEqual([0, 0, 0, 0, 0]);
    expect(Math.min(...baselines.slice(5))).toBeGreaterThan(1);
  });

  it('takes a dashed border for a rule, and not for a column of ones', async () => {
    const reading = await read((pen) => {
      lease(pen);
      for (let y = 40; y < 160; y += 12) pen.context.fillRect(40, y, 1, 8);
    });
    expect(textOf(reading)).toBe(LEASE.join(' '));
    expect(reading.rules).toMatchObject([{ horizontal: false }]);
  });

  it('is not misled by the dots of a printed picture', async () => {
    const reading = await read((pen) => {
      lease(pen);
      for (let n = 0; n < 9000; n++)
        pen.context.fillRect(50 + (n % 150) * 2.2, 150 + Math.floor(n / 150) * 2.2, 1.6, 1.6);
    });
    expect(textOf(reading)).toBe(LEASE.join(' '));
  });

  it('keeps the labels that hang in the margin', async () => {
    const reading = await read(({ write }) => {
      write(['(a)', '(b)', '(i)'], 20, 80);
      write(LEASE, 70, 80);
    });
    expect(wordsOf(reading).filter((word) => word.startsWith('('))).toEqual(['(a)', '(b)', '(i)']);
  });

  it('marks underlined and struck words, and does not report their lines as rules', async () => {
    const { spans, rules } = await read((pen) => {
      lease(pen);
      pen.context.fillRect(50, 81.5, pen.context.measureText('The tenant').width, 0.5);
      pen.context.fillRect(50, 114.4, pen.context.measureText('of every quarter,').width, 0.5);
    });
    expect(spans.filter((span) => span.underlined).map((span) => span.text)).toEqual(['The', 'tenant']);
    expect(spans.filter((span) => span.struck)).toHaveLength(3);
    expect(rules).toEqual([]);
  });

  it('keeps the apostrophe of a contraction', async () => {
    const line = "It's the tenant's garden, and the owner didn't object.";
    expect(textOf(await read(({ write }) => write([line], 50, 80))).replaceAll('’', "'")).toBe(line);
  });

  it('is not rated excellent for its long words when several short ones are in doubt', async () => {
    const clean = await read(lease);
    const doubtful = await read(({ write }) =>
      write([...LEASE, 'with qzx, vkj, xwq, zpk, wvx and jqv as agreed'], 50, 80),
    );
    expect(clean.confidence).toBeGreaterThan(90);
    expect(doubtful.confidence).toBeLessThan(90);
  });

  it.each([
    ['page by page across a fold', true, 'rent rent keys keys'],
    ['line by line without one', false, 'rent keys rent keys'],
  ])('gives its words %s', async (_, hasFold, order) => {
    const words = wordsOf(
      await read(({ write, context }) => {
        write(['The rent', 'The rent'], 50, 80);
        write(['The keys', 'The keys'], 270, 81);
        context.fillStyle = '#999';
        if (hasFold) context.fillRect(204, 0, 12, 300);
      }),
    );
    expect(words.filter((word) => word !== 'The').join(' ')).toBe(order);
  });

  it('reads nothing into dirt and drawings', async () => {
    const reading = await read((pen) => {
      lease(pen);
      for (let n = 0; n < 150; n++) pen.context.fillRect((n * 97) % 420, 140 + ((n * 61) % 150), 0.5, 0.5);
      pen.context.arc(200, 220, 50, 0, 7);
      pen.context.stroke();
    });
    expect(textOf(reading)).toBe(LEASE.join(' '));
  });
});

describe.each(['Naskh', 'Plex'])('Arabic in %s', (face) => {
  const readLines = async (lines) => wordsOf(await read(({ write }) => write(lines, 390, 70, `14px ${face}`)));

  it('has every Arabic-Indic digit right', async () => {
    const words = await readLines([
      'صدر هذا العقد في سنة ٢٠٢٥ تحت رقم ٣٤٦',
      'يدفع المشتري مبلغ ٩٨٧٠٠ درهم خلال ١٥ يوما',
      'تبدأ المدة في ٢٠٢٦/٣/١٩ وتنتهي بعد ٤٨ شهرا',
    ]);
    expect(words.filter((word) => /\p{Nd}/u.test(word)).sort()).toEqual(
      ['٢٠٢٥', '٣٤٦', '٩٨٧٠٠', '١٥', '٢٠٢٦/٣/١٩', '٤٨'].sort(),
    );
    expect(words).toEqual(expect.arrayContaining(['العقد', 'سنة', 'درهم']));
  });

  it('has Western digits, percentages, commas, brackets and Latin names in reading order', async () => {
    const words = await readLines([
      'تدفع شركة Northwind مبلغ 47500 درهم',
      'وفق المادة (12) من العقد، بنسبة 25% كل عام',
    ]);
    expect(words).toEqual(expect.arrayContaining(['Northwind', '47500', '(12)', 'العقد،', '25%']));
  });

  it('does not take an alef or a final heh for a digit', async () => {
    const words = await readLines(['هذه المياه ملك الدولة ولا يجوز بيعها', 'إذا زاد الاستهلاك وجب إخطاره بقراره']);
    expect(words.join(' ')).not.toMatch(/\p{Nd}/u);
    expect(words).toContain('المياه');
  });

  it('keeps the order of Latin words, with the Arabic comma after the last', async () => {
    const words = await readLines(['يدفع المشتري الثمن إلى شركة Delta Marine، ثم يتسلم البضاعة']);
    expect(words.filter((word) => /[a-z]/.test(word))).toEqual(['Delta', 'Marine،']);
  });

  it('reads digits that stand alone in the cells of a table', async () => {
    const cells = ['٢', '٣', '٤', '٩', '١٣', '٣٥٠', '٧٩'];
    const words = wordsOf(
      await read(({ write }) => {
        write(
          cells.map(() => 'رسوم الخدمة السنوية'),
          390,
          50,
          `14px ${face}`,
        );
        write(cells, 150, 50, `14px ${face}`);
      }),
    );
    expect(words.filter((word) => /\p{Nd}/u.test(word))).toEqual(cells);
  });

  it('keeps a feh that labels an item', async () => {
    expect(await readLines(['ف - يدفع المشتري الثمن عند التسليم'])).toContain('ف');
  });

  it('keeps the brackets of a heading', async () => {
    expect((await readLines(['مادة (٥)'])).toReversed()).toEqual(['مادة', '(٥)']);
  });

  it('is read beside English on a bilingual page', async () => {
    const words = wordsOf(
      await read(({ write }) => {
        write(['The seller delivers the goods', 'within thirty days.'], 20, 70);
        write(['ينقل البائع البضاعة', 'خلال ثلاثين يوما'], 400, 70, `14px ${face}`);
      }),
    );
    expect(words).toEqual(expect.arrayContaining(['seller', 'delivers', 'thirty', 'البائع', 'البضاعة', 'خلال']));
  });
});

it.each([
  ['(e) (f) (9) (h)', '(e) (f) (g) (h)'],
  ['(f) (9)', '(f) (g)'],
  ['(k) (1) (m)', '(k) (l) (m)'],
  ['(f) (8) (9) (h)', '(f) (8) (9) (h)'],
  ['(k) (1) (2)', '(k) (1) (2)'],
])('reads the printed labels %s as %s', async (printed, expected) => {
  const items = printed.split(' ').map((label) => `${label} the tenant shall keep the garden`);
  const words = wordsOf(await read(({ write }) => write(items, 50, 80)));
  expect(words.filter((word) => word.startsWith('(')).join(' ')).toBe(expected);
});

it('reads في when its tail is swept back under it', async () => {
  const words = wordsOf(
    await read(({ write, context }) => {
      write(['يسكن المستأجر'], 390, 70, '16px Naskh');
      const left = 390 - context.measureText('يسكن المستأجر').width - 19;
      write(['المنزل المذكور'], left - 5, 70, '16px Naskh');
      context.lineWidth = 1.2;
      context.beginPath();
      context.arc(left + 3.5, 63.5, 1.6, 0, 2 * Math.PI);
      context.lineTo(left + 0.5, 69.5);
      context.lineTo(left + 14, 69.5);
      context.stroke();
      for (const [x, y] of [
        [2.5, 58],
        [4.5, 72],
        [7, 72],
      ])
        context.fillRect(left + x, y, 1.8, 1.8);
    }),
  );
  expect(words.toReversed()).toEqual(['يسكن', 'المستأجر', 'في', 'المنزل', 'المذكور']);
});
