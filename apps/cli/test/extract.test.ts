import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { expect, test } from 'vitest';
import { BIN, folderWith, pdfx } from './run.ts';

const agreement = await servicesAgreement();
const [lease, loan] = await Promise.all(
  ['The lease ends in May.', 'The loan ends in June.'].map((text) => textPdf([[text]])),
);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith('.'))
    .sort();
const read = (...path) => readFileSync(join(...path), 'utf8');

test('a file, or standard input, prints its Markdown and nothing else', async () => {
  const folder = folderWith({ 'a.pdf': lease });
  const expected = { status: 0, stdout: '<!-- page 1 -->\n\nThe lease ends in May.\n', stderr: '' };
  expect(await pdfx(folder, ['a.pdf'])).toEqual(expected);
  expect(await pdfx(folder, ['extract', '-'], { input: lease })).toEqual(expected);
});

test('several files print in their order, each under its name', async () => {
  const { stdout } = await pdfx(folderWith({ 'a.pdf': agreement, 'b.pdf': loan }), ['a.pdf', 'b.pdf']);
  expect(stdout).toMatch(/^<!-- file a\.pdf -->.*Rates.*<!-- file b\.pdf -->.*loan ends/s);
});

test('a folder keeps its tree, no two inputs share an output, and a bad file stops nothing', async () => {
  const folder = folderWith({
    'in/a.pdf': lease,
    'in/bad.pdf': '',
    'in/sub/B.PDF': loan,
    'in/._a.pdf': 'x',
    'in/notes.txt': 'x',
    'other/a.pdf': loan,
  });
  const { status, stderr } = await pdfx(folder, ['in', 'other/a.pdf', 'gone.pdf', '--out', 'out']);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n').sort()).toEqual([
    'pdfx: 2 of 5 inputs failed.',
    'pdfx: gone.pdf: error FILE_NOT_FOUND: There is no such file.',
    'pdfx: in/bad.pdf: error EMPTY_FILE: The file is empty.',
    'pdfx: in: 1 file of another kind was passed over (.txt).',
  ]);
  expect(filesIn(join(folder, 'out'))).toEqual(['a-2.md', 'a.md', 'sub', 'sub/B.md']);
  expect([read(folder, 'out/a.md'), read(folder, 'out/a-2.md')]).toEqual([
    expect.stringContaining('lease'),
    expect.stringContaining('loan'),
  ]);
});

test('no output replaces an input', async () => {
  const folder = folderWith({ 'a.md': lease });
  expect(await pdfx(folder, ['a.md', '--out', '.'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('OUTPUT_FAILED'),
  });
  expect(read(folder, 'a.md')).toMatch(/^%PDF/);
});

test('each format has its extension, and CSV has a file for each table', async () => {
  const folder = folderWith({ 'a.pdf': agreement });
  for (const format of ['json', 'text', 'chunks', 'csv'])
    await pdfx(folder, ['a.pdf', '--format', format, '--pages', '3', '--out', 'out']);
  expect(filesIn(join(folder, 'out'))).toEqual(['a.json', 'a.jsonl', 'a.table-1.csv', 'a.txt']);
  expect(read(folder, 'out/a.table-1.csv')).toContain('Scanning and indexing,"1,000 sheets",62.50\r\n');
  expect(JSON.parse(read(folder, 'out/a.json')).pages.map((page) => page.pageNum)).toEqual([3]);
});

test('a password comes from its flag or from the environment', async () => {
  const folder = folderWith({ 'a.pdf': await textPdf([['The code is blue.']], { userPassword: 'sesame' }) });
  expect((await pdfx(folder, ['a.pdf', '--password', 'sesame'])).stdout).toContain('blue');
  expect((await pdfx(folder, ['a.pdf'], { env: { PDFX_PASSWORD: 'sesame' } })).stdout).toContain('blue');
});

test('files that share a map share their placeholders', async () => {
  const letter = (address) => textPdf([[`Write to ${address} or to desk@quill.example about the lease.`]]);
  const folder = folderWith({ 'a.pdf': await letter('ada@quill.example'), 'b.pdf': await letter('ben@quill.example') });
  const { stdout } = await pdfx(folder, ['a.pdf', 'b.pdf', '--map', 'map.json']);
  expect(stdout.match(/EMAIL_\d/g)).toEqual(['EMAIL_1', 'EMAIL_2', 'EMAIL_3', 'EMAIL_2']);
  expect(JSON.parse(read(folder, 'map.json')).values['[EMAIL_3]']).toBe('ben@quill.example');
});

test('a batch that is killed leaves no placeholder that its map lacks, and can be resumed', async () => {
  const letters = await Promise.all(
    Array.from({ length: 60 }, (_, n) => textPdf([[`Write to desk${n}@quill.example.`]])),
  );
  const folder = folderWith({
    ...Object.fromEntries(letters.map((pdf, n) => [`in/${n}.pdf`, pdf])),
    'in/5a.pdf': 'No PDF.',
  });
  const args = ['in', '--map', 'map.json', '--out', 'out', '--skip-existing'];
  const expectRestorable = () => {
    const { values } = JSON.parse(read(folder, 'map.json'));
    const outputs = filesIn(join(folder, 'out')).filter((name) => name.endsWith('.md'));
    for (const name of outputs)
      expect(values[read(folder, 'out', name).match(/\[.*\]/)[0]]).toBe(`desk${name.slice(0, -3)}@quill.example`);
    return outputs.length;
  };
  const child = spawn(process.execPath, [BIN, ...args], { cwd: folder });
  child.stderr.on('data', (said) => said.includes('1.pdf: warning') && child.kill('SIGKILL'));
  await once(child, 'exit');
  expect(expectRestorable()).toBeGreaterThan(1);
  expect((await pdfx(folder, args)).stderr).toContain('5a.pdf: error NOT_PDF');
  expect(expectRestorable()).toBe(60);
});

test('a map that cannot be opened fails each input', async () => {
  const folder = folderWith({ 'a.pdf': lease, 'b.pdf': loan, 'map.json': '[' });
  const { status, stdout, stderr } = await pdfx(folder, ['a.pdf', 'b.pdf', '--map', 'map.json']);
  expect([status, stdout, stderr.match(/\w.pdf: error INVALID_MAP/g).length]).toEqual([1, '', 2]);
});

test.each([
  [[], 'Usage'],
  [['extract'], 'missing required argument'],
  [['a.pdf', '--fromat', 'json'], 'Did you mean --format'],
  [['a.pdf', '--format', 'docx'], '--format must be one of markdown'],
  [['a.pdf', '--max-pages', 'many'], '--max-pages must be a whole number'],
  [['a.pdf', '--pages', '5-2'], '--pages must be'],
  [['a.pdf', '--jobs', '0'], 'jobs must be'],
])('%j is wrong usage', async (args, message) => {
  expect(await pdfx(folderWith({ 'a.pdf': lease }), args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('inspect draws each page', async () => {
  const folder = folderWith({ 'a.pdf': agreement });
  expect((await pdfx(folder, ['inspect', 'a.pdf', '--pages', '2-3', '--out', 'out'])).status).toBe(0);
  expect(filesIn(join(folder, 'out'))).toEqual(['a.page-2.png', 'a.page-3.png']);
  expect(readFileSync(join(folder, 'out/a.page-2.png')).readUInt32BE(16)).toBe(850);
});

test.runIf(process.platform === 'linux')('a folder that cannot be made is an error, not a hang', async () => {
  const { status, stderr } = await pdfx(folderWith({ 'a.pdf': lease }), ['a.pdf', '--out', '/proc/results']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('OUTPUT_FAILED')]);
});

test('a batch goes on when nobody reads its warnings', async () => {
  const cwd = folderWith({ 'a.pdf': await textPdf([['Passport No. X1234567']]), 'b.pdf': loan });
  const child = spawn(process.execPath, [BIN, 'a.pdf', 'b.pdf', '--out', 'out'], { cwd });
  child.stderr.destroy();
  const [status] = await once(child, 'exit');
  expect([status, filesIn(join(cwd, 'out'))]).toEqual([0, ['a.md', 'b.md']]);
});

test('a large output, which goes out as it is derived, is whole and counts as done', async () => {
  const pages = Array(110).fill(['It is up to us to do as we say, and to pay on the day. '.repeat(70)]);
  const folder = folderWith({ 'a.pdf': await textPdf(pages) });
  const args = ['a.pdf', '--format', 'json', '--pii', 'off', '--out', 'out'];
  expect(await pdfx(folder, args)).toEqual({ status: 0, stdout: '', stderr: '' });
  const written = read(folder, 'out/a.json');
  expect([written.length > 2_000_000, JSON.parse(written).pages.length]).toEqual([true, 110]);
  writeFileSync(join(folder, 'out/a.json'), 'kept');
  await pdfx(folder, [...args, '--skip-existing']);
  expect(read(folder, 'out/a.json')).toBe('kept');
});
