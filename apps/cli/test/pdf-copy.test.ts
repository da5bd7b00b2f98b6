import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { hasPdfTools, popplerText } from '@pdfx/fixtures/poppler';
import { expect, test } from 'vitest';
import { folderWith, pdfx } from './run.ts';

const LETTER = await textPdf([
  ['The tenant shall send every notice under this lease to imogen@larkmoor.example today.'],
]);

test.skipIf(!hasPdfTools())('--format pdf writes a redacted copy', async () => {
  const folder = folderWith({ 'a.pdf': LETTER });
  expect(await pdfx(folder, ['a.pdf', '--format', 'pdf', '--out', 'sent'])).toMatchObject({ status: 0 });
  expect(popplerText(readFileSync(join(folder, 'sent/a.pdf')))).toContain('under this lease to [EMAIL_1] today.');
});

test.each([
  ['replace its input', ['a.pdf', '--out', '.'], 'would replace the input'],
  ['take its input for a finished copy', ['a.pdf', '--out', '.', '--skip-existing'], 'would replace the input'],
  ['print several files as one', ['a.pdf', 'b.pdf'], 'needs --out'],
])('--format pdf does not %s', async (_, args, message) => {
  const folder = folderWith({ 'a.pdf': LETTER, 'b.pdf': LETTER });
  const { status, stderr } = await pdfx(folder, [...args, '--format', 'pdf']);
  expect([status > 0, stderr]).toEqual([true, expect.stringContaining(message)]);
  expect(readFileSync(join(folder, 'a.pdf')).equals(LETTER)).toBe(true);
});
