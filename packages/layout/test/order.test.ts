import { describe, expect, test } from 'vitest';
import { bodyOf, drawFromRight, drawLines, read } from './read.ts';

const FILLER =
  'the keeper of the lock shall open the gates to every barge that has paid its toll and shall note its name';
/** A paragraph that is known by its first word. */
const prose = (name, repeats = 2) => `${name} says that ${Array(repeats).fill(FILLER).join(' while ')}.`;
const namesOf = (result) => bodyOf(result).map((text) => text.split(' ')[0]);
const put = (pdf, [name, x, y, width = 220]) => pdf.text(prose(name), x, y, { width });

describe('columns', () => {
  const TWO = [
    ['Ash', 72, 120],
    ['Birch', 72, 230],
    ['Cedar', 72, 340],
    ['Damson', 320, 120],
    ['Elm', 320, 230],
    ['Fir', 320, 340],
  ];

  test.each([
    ['column by column', [0, 1, 2, 3, 4, 5]],
    ['backwards', [5, 4, 3, 2, 1, 0]],
    ['shuffled', [4, 1, 5, 0, 3, 2]],
  ])('are read one after the other when painted %s', async (_, order) => {
    const result = await read((pdf) => order.map((index) => put(pdf, TWO[index])));
    expect(bodyOf(result)).toEqual(TWO.map(([name]) => prose(name)));
  });

  test('are told apart when every line is painted across both', async () => {
    const side = (name) => [1, 2, 3, 4, 5, 6].map((line) => `${name}${line} barges wait for the gates of the lock to`);
    const [left, right] = [side('left'), side('right')];
    const result = await read((pdf) => {
      for (const [index, line] of left.entries()) {
        drawLines(pdf, [line], 72, 200 + 14 * index);
        drawLines(pdf, [right[index]], 320, 200 + 14 * index);
      }
    });
    expect(bodyOf(result).join(' ')).toBe([...left, ...right].join(' '));
  });

  test('may change in number down the page', async () => {
    const parts = [
      ['Ash', 72, 100, 468],
      ['Birch', 72, 170],
      ['Cedar', 320, 170],
      ['Damson', 72, 290, 468],
      ['Elm', 72, 360, 140],
      ['Fir', 236, 360, 140],
      ['Gum', 400, 360, 140],
    ];
    const result = await read((pdf) => parts.toReversed().map((part) => put(pdf, part)));
    expect(namesOf(result)).toEqual(parts.map(([name]) => name));
  });

  test('in two sets, with only white between them, are read as they were painted', async () => {
    const parts = [
      ['Ash', 72, 120],
      ['Birch', 320, 120],
      ['Cedar', 72, 260],
      ['Damson', 320, 260],
    ];
    expect(namesOf(await read((pdf) => parts.map((part) => put(pdf, part))))).toEqual(parts.map(([name]) => name));
  });

  test('come before the footnotes of either', async () => {
    const result = await read((pdf) => {
      put(pdf, ['Ash', 72, 560]);
      drawLines(pdf.fontSize(8), ['1 Tolls were raised in the spring.'], 72, 660);
      put(pdf.fontSize(11), ['Birch', 320, 560]);
      put(pdf, ['Cedar', 320, 645]);
    });
    expect(namesOf(result)).toEqual(['Ash', 'Birch', 'Cedar', '1']);
  });

  test('of a title and a few words each are read one at a time', async () => {
    const result = await read((pdf) => {
      drawLines(pdf.font('Helvetica-Bold'), ['Upper lock'], 72, 300);
      drawLines(pdf, ['Lower lock'], 300, 300);
      drawLines(pdf.font('Helvetica'), ['Open all day'], 72, 320);
      drawLines(pdf, ['Closed at noon'], 300, 320);
    });
    expect(bodyOf(result)).toEqual(['Upper lock', 'Open all day', 'Lower lock', 'Closed at noon']);
  });

  test.each(['downwards', 'upwards'])('stay whole where they run round a quotation, painted %s', async (way) => {
    const column = (name) =>
      Array.from({ length: 12 }, (_, line) =>
        line >= 4 && line < 8
          ? `${name}${line} barges wait for the`
          : `${name}${line} barges wait for the gates of the lock to`,
      );
    const result = await read((pdf) => {
      const lines = [
        ...column('left').map((line, index) => [line, 72, index]),
        ...column('right').map((line, index) => [line, 530 - pdf.widthOfString(line), index]),
      ];
      for (const [line, x, index] of way === 'upwards' ? lines.reverse() : lines)
        drawLines(pdf, [line], x, 200 + 14 * index);
      drawLines(pdf.fontSize(15), ['Tolls are due', 'before the gate.'], 250, 262, 20);
    });
    expect(bodyOf(result).join(' ')).toBe(
      [...column('left'), ...column('right'), 'Tolls are due before the gate.'].join(' '),
    );
  });

  const drawArabic = (pdf, first, right) => {
    for (let line = 0; line < 6; line++) {
      const words = [line === 0 ? first : 'كما', 'يلتزم', 'الناقل', 'بتسليم', 'البضاعة', 'في', 'الميناء'];
      drawFromRight(pdf, words, 200 + 18 * line, right);
    }
  };

  test('of Arabic are read from the right', async () => {
    const result = await read((pdf) => {
      drawArabic(pdf, 'يسار', 290);
      drawArabic(pdf, 'يمين', 540);
    });
    expect(bodyOf(result).join(' ')).toMatch(/^يمين .* يسار /);
  });

  test('in two scripts are two flows', async () => {
    const result = await read((pdf) => {
      put(pdf, ['Ash', 72, 200]);
      drawArabic(pdf, 'يمين', 540);
    });
    expect(namesOf(result)).toEqual(['Ash', 'يمين']);
  });

  test('of a parallel table are flows of paragraphs', async () => {
    const find = (_, lines) => {
      const cells = [0, 1].flatMap((row) =>
        [0, 1].map((column) => {
          const inCell = lines.filter((line) => line.y0 > 220 === row > 0 && line.x0 > 310 === column > 0);
          const box = { x0: 70 + 240 * column, y0: 115 + 110 * row, x1: 310 + 240 * column, y1: 225 + 110 * row };
          return { ...box, row, column, rowSpan: 1, columnSpan: 1, words: inCell.flatMap((line) => line.words) };
        }),
      );
      return [
        { x0: 70, y0: 115, x1: 550, y1: 335, rows: 2, columns: 2, headerRows: 0, cells, fillers: [], parallel: true },
      ];
    };
    const result = await read((pdf) => [0, 3, 1, 4].map((index) => put(pdf, TWO[index])), {
      find,
      join: (blocks) => blocks,
    });
    expect(bodyOf(result)).toEqual(['Ash', 'Birch', 'Damson', 'Elm'].map((name) => prose(name)));
  });

  test('of a parallel table keep the wrapped lines of an Arabic cell together', async () => {
    const lines = ['يفتح حارس الهويس البوابات لكل مركب', 'دفع الرسوم المقررة ويسجل', 'اسمه في الدفتر.'];
    const find = (_, found) => {
      const cells = [0, 1].map((column) => {
        const words = found.filter((line) => line.x0 > 310 === column > 0).flatMap((line) => line.words);
        const box = { x0: 70 + 240 * column, y0: 115, x1: 310 + 240 * column, y1: 225 };
        return { ...box, row: 0, column, rowSpan: 1, columnSpan: 1, words };
      });
      return [
        { x0: 70, y0: 115, x1: 550, y1: 225, rows: 1, columns: 2, headerRows: 0, cells, fillers: [], parallel: true },
      ];
    };
    const draw = (pdf) => {
      put(pdf, TWO[0]);
      for (const [index, line] of lines.entries()) drawFromRight(pdf, line.split(' '), 120 + 19 * index);
    };
    expect(bodyOf(await read(draw, { find, join: (blocks) => blocks }))).toEqual([prose('Ash'), lines.join(' ')]);
  });
});

describe('what is no column', () => {
  test('hanging numbers stay with their text, even when painted first', async () => {
    const names = ['Ash', 'Birch', 'Cedar'];
    const result = await read((pdf) => {
      drawLines(pdf, ['7.1', '7.2', '7.3'], 72, 120, 60);
      for (const [index, name] of names.entries()) put(pdf, [name, 120, 120 + 60 * index, 420]);
    });
    expect(bodyOf(result)).toEqual(names.map((name, index) => `7.${index + 1} ${prose(name)}`));
  });

  test('a hanging term that wraps comes whole before its definition', async () => {
    const result = await read((pdf) => {
      pdf.text('Ordinary Working Hours', 72, 120, { width: 90 });
      put(pdf, ['Ash', 200, 120, 340]);
      pdf.text('Toll', 72, 190, { width: 90 });
      put(pdf, ['Birch', 200, 190, 340]);
    });
    expect(bodyOf(result)).toEqual([`Ordinary Working Hours ${prose('Ash')}`, `Toll ${prose('Birch')}`]);
  });

  test('a short line at the margin keeps its place between indented paragraphs', async () => {
    const result = await read((pdf) => {
      drawLines(pdf, ['BETWEEN:', 'AND:'], 72, 120, 100);
      put(pdf, ['Ash', 180, 145, 360]);
      put(pdf, ['Birch', 180, 245, 360]);
    });
    expect(namesOf(result)).toEqual(['BETWEEN:', 'Ash', 'AND:', 'Birch']);
  });

  test("a form's values follow their labels, though painted last", async () => {
    const result = await read((pdf) => {
      drawLines(
        pdf,
        ['Name of the vessel and its owner:', 'Port at which it is registered:', 'Weight when it is empty:'],
        72,
        200,
        24,
      );
      drawLines(
        pdf,
        ['Heron, owned by Reed Freight', 'Wexcombe Harbour Office', 'Ninety tonnes and a half'],
        300,
        200,
        24,
      );
    });
    expect(bodyOf(result).join(' ')).toMatch(/owner: Heron.*registered: Wexcombe.*empty: Ninety/);
  });

  test("a typewriter's wide spaces that line up are read across", async () => {
    const lines = Array.from(
      { length: 6 },
      (_, line) => `line${line} of the barges that wait   for the gates of the lock to`,
    );
    const result = await read((pdf) => drawLines(pdf.font('Courier'), lines, 72, 200));
    expect(bodyOf(result)).toEqual([lines.join(' ').replaceAll('   ', ' ')]);
  });
});

test('signature blocks side by side are read one party at a time, a field a block', async () => {
  const rows = [
    ['Reed Freight Ltd', 'Wexcombe Locks Ltd'],
    ['By: I. Marsh', 'By: O. Penhale'],
    ['Name: Ida Marsh', 'Name: Owen Penhale'],
    ['Title: Director', 'Title: Secretary'],
  ];
  const result = await read((pdf) => {
    put(pdf, ['Ash', 72, 120, 468]);
    for (const [index, row] of rows.entries())
      row.map((text, side) => drawLines(pdf, [text], 72 + 250 * side, 220 + 14 * index));
  });
  expect(bodyOf(result).slice(1)).toEqual([0, 1].flatMap((side) => rows.map((row) => row[side])));
});
