import { lineBoxes, lineNumberAt } from '@pdfx/core';
import { describe, expect, test } from 'vitest';
import { bodyOf, drawBody, drawLines, read, textsOf } from './read.ts';

describe('a condensed transcript', () => {
  const testimony = (page) => [
    `Q. What was stored in shed ${page}`,
    'during the winter?',
    `A. Barley, ${page} sacks of it.`,
  ];
  const sheet = (places, labelOf, below = false) =>
    read((pdf) => {
      pdf.font('Courier').fontSize(8);
      for (const [index, [x, y]] of places.entries()) {
        drawLines(pdf, [labelOf(12 + index)], x + 180, below ? y + 50 : y - 16);
        drawLines(pdf, ['1', '2', '3'], x, y);
        drawLines(pdf, testimony(12 + index), x + 24, y);
      }
    });
  const said = (pages) => pages.flatMap(testimony).join(' ');
  const DOWN = [
    [50, 110],
    [50, 420],
    [320, 110],
    [320, 420],
  ];
  const ACROSS = [
    [50, 110],
    [320, 110],
    [50, 420],
    [320, 420],
  ];

  test.each([
    ['down first', DOWN, (page) => `Page ${page}`, false],
    ['across first', ACROSS, String, false],
    ['numbered at the foot', DOWN, String, true],
    ['of three pages', DOWN.slice(0, 3), (page) => `Page ${page}`, false],
  ])('%s is read in the order of its pages', async (_, places, labelOf, below) => {
    const result = await sheet(places, labelOf, below);
    const pages = places.map((_, index) => 12 + index);
    expect(bodyOf(result).join(' ')).toBe(said(pages));
    expect(textsOf(result, 'page-number')).toEqual(pages.map(labelOf));
  });

  test('gives each place its own line number', async () => {
    const { blocks } = await sheet(DOWN, String);
    const answer = blocks.find(({ text }) => text.startsWith('A. Barley, 15'));
    expect(lineNumberAt(blocks, lineBoxes(answer)[0])).toBe(3);
  });

  test('numbered lists under titles are none', async () => {
    expect(textsOf(await sheet(DOWN, (page) => `Shed ${page}`), 'line-number')).toEqual([]);
  });
});

describe('numbers in both margins', () => {
  const count = (from) => Array.from({ length: 20 }, (_, index) => from + index);
  const twoColumns = (lineOf) =>
    read((pdf) => {
      pdf.fontSize(10);
      drawLines(pdf, count(1).map(lineOf), 72);
      drawLines(pdf, count(21).map(lineOf), 320);
      drawLines(pdf, count(1).map(String), 30);
      drawLines(pdf, count(21).map(String), 570);
    });

  test('count the lines of two columns', async () => {
    const lineOf = (line) => `and the barge of pier w${line} waits for the tide`;
    const result = await twoColumns(lineOf);
    expect(bodyOf(result).join(' ')).toBe([...count(1), ...count(21)].map(lineOf).join(' '));
    const block = result.blocks.find(({ text }) => text.includes('w25 '));
    const at = block.text.indexOf('w25 ');
    expect(lineNumberAt(result.blocks, lineBoxes(block, at, at + 3)[0])).toBe(25);
  });

  test('stay where they number entries', async () => {
    expect(textsOf(await twoColumns((line) => `Pier w${line}`), 'line-number')).toEqual([]);
  });
});

describe("an office's stamp", () => {
  const STAMP = ['FILED', '3 MAR 2031', 'Clerk of the Court'];

  test.each([
    ['in colour over the text', (pdf) => pdf.fillColor('blue'), 300, 112],
    ['in another font beside the text', (pdf) => pdf.font('Courier'), 400, 60],
  ])('%s is a block of its own', async (_, setInk, x, y) => {
    const page = (pdf) => {
      drawLines(pdf, ['Harbour Law Centre', 'Counsel for the Shipper'], 72, 60);
      drawBody(pdf);
    };
    const stamped = await read((pdf) => {
      page(pdf);
      drawLines(setInk(pdf), STAMP, x, y);
    });
    expect(bodyOf(stamped)).toEqual([STAMP.join(' '), ...bodyOf(await read(page))]);
  });

  test('a column headed "Received" is none', async () => {
    const result = await read((pdf) => {
      drawBody(pdf, 0, 300);
      pdf.fillColor('navy');
      drawLines(pdf, ['Cargo', 'Barley', 'Timber'], 72, 200);
      drawLines(pdf, ['Received', '3 May 2031', '9 May 2031'], 200, 200);
    });
    expect(bodyOf(result)).not.toContain('Received 3 May 2031 9 May 2031');
  });
});
