import { expect, test } from 'vitest';
import { PROSE, read, rule, table } from './pages.ts';

const YEARS = ['2027', '2028', '2029', '2030', '2031'];
const SERIES = [
  [62, 48, 81, 35, 70],
  [20, 41, 19, 57, 24],
];
const [LEFT, RIGHT, TOP, FOOT] = [110, 460, 140, 340];
const label = (pdf, text, x, y) =>
  pdf.fillColor('black').text(`${text}`, x - pdf.widthOfString(`${text}`) / 2, y - 4, { lineBreak: false });
const xOf = (index) => LEFT + 35 + 70 * index;

function axes(pdf, { grid, second }) {
  for (let tick = 0; tick <= 5; tick++) {
    const y = FOOT - 40 * tick;
    label(pdf, 20 * tick, LEFT - 16, y);
    if (second) label(pdf, `${2 * tick}%`, RIGHT + 16, y);
    if (grid !== 'none' || tick === 0) rule(pdf, LEFT, y, RIGHT, y);
    if (grid === 'both') rule(pdf, LEFT + 70 * tick, TOP, LEFT + 70 * tick, FOOT);
  }
  for (const [index, year] of YEARS.entries()) label(pdf, year, xOf(index), FOOT + 12);
}

const PLOTS = {
  bars(pdf) {
    for (const [at, values] of SERIES.entries()) {
      for (const [index, value] of values.entries()) {
        pdf.rect(xOf(index) - 22 + 24 * at, FOOT - 2 * value, 20, 2 * value).fill(['teal', 'orange'][at]);
        label(pdf, value, xOf(index) - 12 + 24 * at, FOOT - 2 * value - 8);
      }
    }
  },
  stacks(pdf) {
    for (const [index, value] of SERIES[0].entries()) {
      pdf.rect(xOf(index) - 20, FOOT - 2 * value, 40, 2 * value).fill('skyblue');
      pdf.rect(xOf(index) - 20, TOP, 40, 200 - 2 * value).fill('orange');
      label(pdf, value, xOf(index), FOOT - value);
      label(pdf, 100 - value, xOf(index), TOP + 100 - value);
    }
  },
  line(pdf) {
    for (const [index, value] of SERIES[0].entries()) pdf[index ? 'lineTo' : 'moveTo'](xOf(index), FOOT - 2 * value);
    pdf.stroke();
  },
  'labelled points'(pdf) {
    for (const [index, value] of SERIES[0].entries()) {
      pdf.circle(xOf(index), FOOT - 2 * value, 2).fill('teal');
      label(pdf, value, xOf(index), FOOT - 2 * value - 10);
    }
  },
};

const CHARTS = Object.keys(PLOTS).flatMap((plot) =>
  ['none', 'level', 'both'].flatMap((grid) => [false, true].map((second) => ({ plot, grid, second }))),
);

test.each(CHARTS)('a chart of $plot is no table, with grid: $grid, and a second axis: $second', async (chart) => {
  const { grids } = await read((pdf) => {
    pdf.text(PROSE, 72, 72, { width: 468 });
    axes(pdf, chart);
    PLOTS[chart.plot](pdf);
  });
  expect(grids).toEqual([]);
});

test('a scale in even steps under its headings is one', async () => {
  const scale = [
    ['Days of notice', 'Refund'],
    ['40', '80%'],
    ['30', '60%'],
    ['20', '40%'],
    ['10', '20%'],
  ];
  expect((await read((pdf) => table(pdf, scale))).grids).toEqual([scale]);
});
