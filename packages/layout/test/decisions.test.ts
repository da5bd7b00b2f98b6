import { expect, test } from 'vitest';
import { decision } from '../src/decisions/decision.ts';
import { recordDecisions } from '../src/index.ts';
import { drawBody, drawPages, read } from './read.ts';

const asked = [];
const sign = (name, weight) => [name, weight, (holds) => asked.push(name) && (holds[name] ?? false)];
const ripeness = decision({
  name: 'ripe',
  bar: 1,
  evidence: [{ firstOf: [sign('red', 3), sign('yellow', 2)] }, sign('hard', -4), sign('scented', 1)],
  describe: () => ({ text: 'a plum', page: 7 }),
});

test('signs count by their measure, and of a group only the first that holds', () => {
  expect(ripeness({ red: true, yellow: true, hard: 0.25, scented: true })).toBe(2);
});

test('weighing stops once the answer is no, unless someone asks why', async () => {
  asked.length = 0;
  expect(ripeness({ hard: true })).toBeLessThanOrEqual(0);
  expect(asked).toEqual(['red', 'yellow']);
  const { decisions } = await recordDecisions(async () => ripeness({ hard: true }));
  const evidence = [{ name: 'hard', points: -4 }];
  expect(decisions).toEqual([
    { page: 7, question: 'ripe', text: 'a plum', answer: false, points: -4, bar: 1, evidence },
  ]);
});

test('asking why changes nothing, and hears nothing of other work', async () => {
  const draw = (title) => (pdf) =>
    drawPages(pdf, 3, (page) => {
      pdf.fontSize(8).text(title, 72, 30).fontSize(11);
      drawBody(pdf, page);
    });
  const [{ value, decisions }, plain] = await Promise.all([
    recordDecisions(() => read(draw('Terms of carriage'))),
    read(draw('Terms of carriage')),
    read(draw('Terms of storage')),
  ]);
  expect(value.blocks).toEqual(plain.blocks);
  const headers = decisions.filter(({ question, answer }) => question === 'header or footer' && answer);
  expect(headers.map(({ page, text }) => `${page} ${text}`)).toEqual(
    [1, 2, 3].map((page) => `${page} Terms of carriage`),
  );
});
