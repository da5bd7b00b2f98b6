import { lineBoxes, lineNumberAt } from '@pdfx/core';
import { describe, expect, test } from 'vitest';
import { bodyOf, drawBody, drawLines, drawPages, read, textsOf } from './read.ts';

const small = (pdf, text, x, y) => pdf.fontSize(8).text(text, x, y, { lineBreak: false }).fontSize(11);

describe('headers and footers', () => {
  test.each([1, 4])('are labelled on %i pages', async (count) => {
    const result = await read((pdf) =>
      drawPages(pdf, count, (page) => {
        small(pdf, 'Charter of the Vessel Marigold', 72, 36);
        drawBody(pdf, page);
        small(pdf, 'Agreed form', 72, 750);
        small(pdf, `Page ${page} of ${count}`, 280, 750);
        small(pdf, `MGD-00012${page}`, 480, 750);
      }),
    );
    expect(textsOf(result, 'header')).toEqual(Array(count).fill('Charter of the Vessel Marigold'));
    expect(textsOf(result, 'footer')).toEqual(Array(count).fill('Agreed form'));
    expect(textsOf(result, 'page-number').at(-1)).toBe(`Page ${count} of ${count}`);
    expect(textsOf(result, 'bates')[0]).toBe('MGD-000121');
    expect(bodyOf(result)).toHaveLength(6 * count);
  });

  test('that look like body text are found by repetition', async () => {
    const legend = 'Parts of this charter have been left out and filed with the registrar.';
    const result = await read((pdf) =>
      drawPages(pdf, 3, (page) => {
        drawLines(pdf, [legend], 72, 72);
        drawBody(pdf, page);
      }),
    );
    expect(textsOf(result, 'header')).toEqual(Array(3).fill(legend));
  });

  test.each([
    [1, 0],
    [3, 3],
  ])('take a long notice only if it repeats: %i pages', async (count, footers) => {
    const notice =
      'This survey was paid for by the owners of the vessel and gives the opinion of the surveyor alone, who saw neither the tanks nor the hull below the waterline and who answers to nobody but the owners for what it says or leaves out, under order 4471';
    const result = await read((pdf) =>
      drawPages(pdf, count, (page) => {
        drawBody(pdf, page);
        pdf.fontSize(9).text(notice, 72, 690, { width: 468 }).fontSize(11);
      }),
    );
    expect(bodyOf(result).filter((text) => text === notice)).toHaveLength(count - footers);
  });

  test('go back to the body when no other page has them', async () => {
    const result = await read((pdf) =>
      drawPages(pdf, 4, (page) => {
        if (page === 2) pdf.text('Demurrage', 280, 40);
        drawBody(pdf, page);
      }),
    );
    expect(bodyOf(result)).toContain('Demurrage');
  });

  test.each([
    ['a clause heading', (page) => `Article ${page + 4}`, 40],
    ['a signature', () => 'By: /s/ Ines Varga', 720],
    ['a footnote', (page) => `${page} See the ${['first', 'second', 'third'][page - 1]} survey report.`, 730],
  ])('do not take %s that stands at the edge of every page', async (_, textOn, y) => {
    const result = await read((pdf) =>
      drawPages(pdf, 3, (page) => {
        drawBody(pdf, page);
        drawLines(pdf, [textOn(page)], 72, y);
      }),
    );
    expect(bodyOf(result)).toEqual(expect.arrayContaining([1, 2, 3].map(textOn)));
  });

  test('do not take a title, the date of a letter, or all that a page says', async () => {
    const titled = await read((pdf) => {
      pdf.font('Helvetica-Bold').fontSize(16).text('Bill of Lading', 250, 40).font('Helvetica').fontSize(11);
      drawBody(pdf);
    });
    const dated = await read((pdf) => {
      pdf.text('3 March 2026', 470, 72);
      drawBody(pdf, 0, 140);
    });
    const short = await read((pdf) => small(pdf, 'www.marigold.example', 72, 40));
    expect([titled, dated, short].map((result) => bodyOf(result)[0])).toEqual([
      'Bill of Lading',
      '3 March 2026',
      'www.marigold.example',
    ]);
  });

  test('do not take the header of a table, or a title where it first stands', async () => {
    const result = await read((pdf) =>
      drawPages(pdf, 6, (page) => {
        if (page > 3) pdf.fontSize(18).text('Cargo Claims', 72, 72).fontSize(11);
        else {
          for (const [index, name] of ['Crate', 'Port', 'Weight'].entries()) {
            drawLines(pdf, [name, `${name[0]}${page * 7}`], 72 + index * 150, 40, 30);
          }
        }
        drawBody(pdf, page);
      }),
    );
    expect(textsOf(result, 'header')).toEqual(['Cargo Claims', 'Cargo Claims']);
  });

  test('include a page number at the side, but not the number of a paragraph', async () => {
    const result = await read((pdf) => {
      drawBody(pdf);
      small(pdf, 'Page 6', 560, 260);
      small(pdf, '14', 30, 110);
    });
    expect(textsOf(result, 'page-number')).toEqual(['Page 6']);
  });

  test('of an earlier pagination are found in the middle of pages', async () => {
    const result = await read((pdf) =>
      drawPages(pdf, 3, (page) => {
        drawBody(pdf, page, 20 + 20 * page);
        drawLines(pdf, [`-${page + 6}-`], 295, 400 + 20 * page);
        drawLines(pdf, ['Marigold Charter'], 72, 440 + 20 * page);
        pdf.text(`The ${['master', 'owner', 'agent'][page - 1]} shall sign for the goods.`, 72, 480 + 20 * page);
      }),
    );
    expect(textsOf(result, 'page-number')).toEqual(['-7-', '-8-', '-9-']);
    expect(textsOf(result, 'header')).toEqual(Array(3).fill('Marigold Charter'));
  });

  test('are not the centred numbers of short sections', async () => {
    const result = await read((pdf) => {
      pdf.text('The parties to this charter have agreed on the three points that follow.', 72, 100);
      for (const [index, who] of ['master', 'owner', 'agent'].entries()) {
        drawLines(pdf, [String(index + 1)], 303, 140 + 150 * index);
        const duty = `The ${who} shall sign for the goods, and shall keep the receipt until the voyage has ended. `;
        pdf.text(duty.repeat(5), 72, 170 + 150 * index, { width: 468 });
      }
    });
    expect(bodyOf(result).filter((text) => text.length === 1)).toEqual(['1', '2', '3']);
  });
});

describe('watermarks', () => {
  test('are slanted, or large and pale behind the text', async () => {
    const result = await read((pdf) => {
      pdf
        .save()
        .rotate(-45, { origin: [300, 400] })
        .fontSize(70)
        .fillColor('#ccc')
        .text('NOT FINAL', 120, 380)
        .restore();
      pdf.fontSize(90).fillColor('#ddd').text('COPY', 180, 130).fontSize(11).fillColor('black');
      drawBody(pdf);
    });
    expect(textsOf(result, 'watermark')).toEqual(['NOT FINAL', 'COPY']);
    expect(bodyOf(result).join(' ')).not.toMatch(/FINAL|COPY/);
  });

  test('are not a pale title', async () => {
    const result = await read((pdf) => {
      pdf.fontSize(40).fillColor('#aaa').text('Charter', 72, 90).fontSize(11).fillColor('black');
      drawBody(pdf, 0, 150);
    });
    expect(bodyOf(result)[0]).toBe('Charter');
  });
});

describe('line numbers', () => {
  const numbers = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
  const prose = (count) =>
    Array.from(
      { length: count },
      (_, index) => `and the witness went on to say that crate ${index + 101} had been left out on the`,
    );

  test.each([28, 6])('of a pleading with %i lines leave the text, and can be cited', async (count) => {
    const result = await read((pdf) => {
      drawLines(pdf, numbers(count), 50, 72, 23);
      drawLines(pdf, prose(count), 100, 72, 23);
    });
    expect(bodyOf(result).join(' ')).toBe(prose(count).join(' '));
    const block = result.blocks.find(({ text }) => text.includes('104'));
    const [box] = lineBoxes(block, block.text.indexOf('104'));
    expect(lineNumberAt(result.blocks, box)).toBe(4);
    expect(lineNumberAt(result.blocks, { ...box, page: 2 })).toBeUndefined();
  });

  test('may stand at every fifth line', async () => {
    const result = await read((pdf) => {
      drawLines(pdf, prose(25), 100, 72);
      drawLines(pdf, ['5', '10', '15', '20', '25'], 480, 128, 70);
    });
    expect(textsOf(result, 'line-number')).toEqual(['5 10 15 20 25']);
  });

  test('are not the numbers of a list', async () => {
    const result = await read((pdf) => {
      drawLines(pdf, numbers(20), 50, 100, 23);
      drawLines(pdf, Array(20).fill('spare anchor'), 100, 100, 23);
    });
    expect(textsOf(result, 'line-number')).toEqual([]);
    expect(bodyOf(result).join(' ')).toContain('20');
  });
});

describe('body text at the edge of a page', () => {
  test('stays when it is the date of a letter, but not when a printer added it in small type', async () => {
    const dated = (size) =>
      read((pdf) => {
        pdf.fontSize(size).text('4 May 2026', 470, 50, { lineBreak: false }).fontSize(11);
        drawBody(pdf);
      });
    expect(bodyOf(await dated(11))[0]).toBe('4 May 2026');
    expect(textsOf(await dated(8), 'header')).toEqual(['4 May 2026']);
  });

  test('stays when it is a clause with a bare number beside it', async () => {
    const result = await read((pdf) => {
      drawLines(pdf, ['22'], 45, 42);
      drawLines(
        pdf,
        ['The master shall at all times do what he can to keep the cargo dry and safe from', 'the weather.'],
        72,
        36,
      );
      drawBody(pdf, 0, 80);
    });
    expect(bodyOf(result).join(' ')).toContain('keep the cargo dry');
  });

  test('stays when it is a numbered heading that hangs like the clause below it', async () => {
    const result = await read((pdf) => {
      drawLines(pdf, ['7', '7.1'], 72, 57, 22);
      drawLines(pdf.font('Helvetica-Bold'), ['FREIGHT'], 114, 57);
      drawLines(pdf.font('Helvetica'), ['Freight is earned on loading.'], 114, 79);
      drawBody(pdf);
    });
    expect(bodyOf(result)[0]).toBe('7 FREIGHT');
  });

  test('stays when it opens each of a batch of form letters', async () => {
    const opening = 'Your berth is due for renewal.';
    const result = await read((pdf) =>
      drawPages(pdf, 3, () => {
        drawLines(pdf, [opening], 72, 100);
        drawBody(pdf, 0, 180);
      }),
    );
    expect(bodyOf(result).filter((text) => text === opening)).toHaveLength(3);
  });

  test('stays when it is a note with a link, under its rule', async () => {
    const result = await read((pdf) => {
      drawBody(pdf);
      pdf.rect(72, 728, 120, 0.5).fill();
      small(pdf, '3 See the tide tables at www.example.org/tides', 72, 733);
    });
    expect(textsOf(result, 'footnote')).toHaveLength(1);
  });
});

test('a footer that holds "Page 2 of 3" is found in the middle of a page', async () => {
  const result = await read((pdf) =>
    drawPages(pdf, 3, (page) => {
      drawBody(pdf, page);
      drawLines(pdf, [`Marigold Charter Page ${page} of 3`], 200, 480 + 20 * page);
    }),
  );
  expect(textsOf(result, 'footer')).toHaveLength(3);
});

test('the numbers of a short last page count lines only after a page whose numbers do', async () => {
  const ending = (isNumbered) =>
    read((pdf) => {
      for (let line = 1; line <= 20; line++) {
        if (isNumbered) drawLines(pdf, [String(line)], 50, 60 + 23 * line);
        drawLines(
          pdf,
          [`and the witness went on to say that crate ${line + 100} had been left out on the`],
          100,
          60 + 23 * line,
        );
      }
      pdf.addPage();
      drawLines(pdf, ['21', '22'], 50, 83, 23);
      drawLines(pdf, ['Dated in May', 'Ida Voss'], 100, 83, 23);
    });
  expect(textsOf(await ending(true), 'line-number').at(-1)).toBe('21 22');
  expect(textsOf(await ending(false), 'line-number')).toEqual([]);
});

describe('a level watermark', () => {
  const marked = (text, color, y) =>
    read((pdf) => {
      pdf.rect(60, 30, 490, 50).fill('navy').fontSize(32).fillColor('white').text('Charter', 72, 40);
      pdf.fontSize(60).fillColor(color).text(text, 130, y, { lineBreak: false }).fontSize(11).fillColor('black');
      drawBody(pdf);
    });

  test.each([
    ['pale behind the text', 'INTERNAL', '#ccc', 205],
    ['a pale stamp below the text', 'SPECIMEN', '#ccc', 560],
    ['a red stamp over the text', 'VOID', 'red', 205],
  ])('that is %s leaves the body, and a white title stays', async (_, text, color, y) => {
    const result = await marked(text, color, y);
    expect(textsOf(result, 'watermark')).toEqual([text]);
    expect(bodyOf(result)).toContain('Charter');
  });

  test('is not other pale text that stands clear', async () => {
    expect(bodyOf(await marked('Annexes', '#ccc', 560))).toContain('Annexes');
  });
});
