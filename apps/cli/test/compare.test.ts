import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from '@pdfx/extract';
import { textPdf } from '@pdfx/fixtures';
import { expect, it } from 'vitest';
import { folderWith, pdfx } from './run.ts';

const lines = (name, days) => [
  `1. Keys. The keys of the warehouse shall be handed to Mr ${name} at the gate.`,
  `2. Rent. The rent for the warehouse is due within ${days} days of each invoice.`,
];
const [older, newer] = await Promise.all([textPdf([lines('Okafor', 30)]), textPdf([lines('Brandvold', 60)])]);
const FILES = { 'old.pdf': older, 'new.pdf': newer };

it('writes the changes as Markdown', async () => {
  const { status, stdout } = await pdfx(folderWith(FILES), ['compare', 'old.pdf', 'new.pdf']);
  expect(status).toBe(0);
  expect(stdout).toContain('## Changed: Clause 2 (p. 1) → Clause 2 (p. 1)\n\n2\\. Rent.');
  expect(stdout).toContain('within <del>30</del><ins>60</ins> days');
});

it('takes a stored result and a text, and keeps a map that restores the changes', async () => {
  const folder = folderWith({
    'old.json': JSON.stringify(await extract(older)),
    'new.txt': Buffer.from(`\ufeff${lines('Brandvold', 30).join('\r\n\r\n')}`, 'utf16le'),
  });
  await pdfx(folder, ['compare', 'old.json', 'new.txt', '--format', 'json', '--map', 'map.json', '--out', 'out']);
  const { changes } = JSON.parse(readFileSync(join(folder, 'out/new.changes.json'), 'utf8'));
  const edited = changes.flatMap(({ edits }) => edits.map(({ text }) => text)).join(' ');
  expect(edited).toBe('[PERSON_1] [PERSON_2]');
  expect((await pdfx(folder, ['restore', '-', '--map', 'map.json'], { input: edited })).stdout).toBe(
    'Okafor Brandvold',
  );
});

it.each([
  [['old.pdf', 'missing.pdf'], 1, 'missing.pdf: error FILE_NOT_FOUND'],
  [['other.json', 'new.pdf'], 1, 'other.json: error INVALID_TEXT'],
  [['.', 'new.pdf'], 2, 'one file each'],
  [['old.pdf', 'new.pdf', '--format', 'csv'], 2, 'markdown, json, html'],
])('refuses %j', async (args, status, message) => {
  const answer = await pdfx(folderWith({ ...FILES, 'other.json': '{"a":1}' }), ['compare', ...args]);
  expect(answer).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
