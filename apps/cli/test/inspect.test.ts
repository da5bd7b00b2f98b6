import { makePdf } from '@pdfx/fixtures';
import { expect, test } from 'vitest';
import { folderWith, pdfx } from './run.ts';

const lease = await makePdf((pdf) => {
  pdf.font('Helvetica-Bold').text('Repairs').moveDown();
  pdf.font('Helvetica').text('The tenant keeps the gutters clear, and the landlord mends the roof. '.repeat(5));
  pdf.addPage().text('The lease ends in May.');
});

test('--why prints the evidence for each decision of a page', async () => {
  const { status, stdout } = await pdfx(folderWith({ 'a.pdf': lease }), ['inspect', 'a.pdf', '--pages', '1', '--why']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^== a\.pdf, page 1\n/);
  expect(stdout).toMatch(/heading\? yes \(\d, needs more than 2\.5\): Repairs\n +\+3 {2}bold\n/);
  expect(stdout).not.toContain('page 2');
});

test('inspect with nothing to do says what it needs', async () => {
  const { status, stderr } = await pdfx(folderWith({ 'a.pdf': lease }), ['inspect', 'a.pdf']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--why')]);
});
