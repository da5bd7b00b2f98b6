import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { convert } from '@pdfx/extract';
import { textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { portfolioOf } from '@pdfx/fixtures/attachments';
import { expect, onTestFinished, test } from 'vitest';
import { termsOf } from '../src/mcp/terms.ts';
import { BIN, folderWith } from './run.ts';

const agreement = await servicesAgreement();

async function connect(more = {}) {
  const folder = folderWith({ ...more, 'served/a.pdf': agreement, 'served-too/private.pdf': agreement });
  symlinkSync(join(folder, 'served-too/private.pdf'), join(folder, 'served/link.pdf'));
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', 'served'], cwd: folder }),
  );
  onTestFinished(() => client.close());
  const call = async (name, args, options) =>
    (await client.callTool({ name, arguments: args }, undefined, options)).content[0].text;
  return { folder, call };
}

test('a model can compare two versions, and sees a changed name as a change', async () => {
  const version = (name) =>
    textPdf([[`The keys of the warehouse shall be handed to Mr ${name} on the first day of May.`]]);
  const { call } = await connect({
    'served/old.pdf': await version('Okafor'),
    'served/new.pdf': await version('Brandvold'),
  });
  const answer = await call('compare', { before: 'old.pdf', after: 'new.pdf' });
  expect(answer.replaceAll('\\', '')).toContain('Mr <del>[PERSON_1]</del><ins>[PERSON_2]</ins> on');
  expect(await call('compare', { before: 'old.pdf', after: 'link.pdf' })).toContain('no such file');
});

test('a model can list, outline, read and search, and sees no personal data', async () => {
  const { call } = await connect();
  const file = await call('list_documents');
  expect(file).toMatch(/^[^\n]*served.a\.pdf$/);
  expect(await call('get_outline', { file })).toContain('  - Clause 5.1 (p. 2): Notice');
  expect(await call('get_clause', { file, path: '2.2' })).toMatch(
    /^Clause 2\.2 \(p\. 1\)\n2\.2 Scanning\..*\n\(a\).*\n\(b\).*\n\(c\)/,
  );
  const page = await call('read_pages', { file: 'a.pdf', first: 2 });
  expect(page).toMatch(/^<!-- page 2 -->.*Termination.*\[PERSON_1\]/s);
  expect(page).not.toMatch(/Thackeray|Confidentiality|Rates/);
  expect(await call('search', { file, query: 'invoice arrears', limit: 1 })).toMatch(/^Clause 3 \(p\. 1\)\n3\. Fees/);
  expect(await call('search', { file, query: 'Thackeray' })).toBe('Nothing matches.');
});

test('a model gets the abstract of a contract, redacted', async () => {
  const answer = await (await connect()).call('get_abstract', { file: 'a.pdf' });
  expect(answer).toContain('| Title | SCANNING SERVICES AGREEMENT | p. 1 |');
  expect(answer).not.toContain('Thackeray');
});

test('nothing outside the folders can be read', async () => {
  const { folder, call } = await connect();
  for (const file of ['../served-too/private.pdf', join(folder, 'served-too/private.pdf'), 'link.pdf', 'missing.pdf']) {
    expect(await call('get_outline', { file })).toMatch(/^FILE_NOT_FOUND/);
  }
});

test('a search covers the folders as they are now, and names what it could not read', async () => {
  const lease = await textPdf([['Le preneur peut résilier le bail à la fin de chaque période de trois ans.']]);
  const { folder, call } = await connect({ 'served/sub/bail.pdf': lease, 'served/empty.pdf': '' });
  const answer = await call('search', { query: 'résiliation', limit: 1 });
  expect(answer).toMatch(/empty\.pdf \(EMPTY_FILE\).*bail\.pdf: p\. 1\nLe preneur/s);
  expect(await call('search', { query: 'terminating', limit: 1 })).toMatch(/a\.pdf: Clause 5/);
  writeFileSync(join(folder, 'served/sub/bail.pdf'), await textPdf([['The parking space is let with the flat.']]));
  rmSync(join(folder, 'served/empty.pdf'));
  expect(await call('search', { query: 'résiliation' })).toBe('Nothing matches.');
  expect(await call('search', { query: 'parked' })).toContain('parking space');
});

test.each([
  ['liability', 'Liabilities'],
  ['resiliation', 'résilier'],
  ['loyers', 'loyer'],
  ['عقد', 'والعقد'],
  ['مدة', 'المدّة'],
  ['مستاجر', 'للمستأجرين'],
  ['30', '٣٠'],
])('%s finds %s', (query, word) => {
  expect(termsOf(query).filter((term) => termsOf(word).includes(term))).not.toEqual([]);
});

test('a long answer comes in parts that say how to go on, after reports of progress', async () => {
  const line = (page, index) =>
    `Crate ${page} shelf ${index} ${'holds the papers of one year '.repeat(5)}and is sealed.`;
  const pages = Array.from({ length: 25 }, (_, page) => Array.from({ length: 14 }, (_, index) => line(page, index)));
  const pdf = await textPdf(pages);
  const { call } = await connect({ 'served/long.pdf': pdf });
  const reports = [];
  const asked = { file: 'long.pdf', first: 1, last: 25 };
  const first = await call('read_pages', asked, { onprogress: (report) => reports.push(report) });
  expect(reports[0]).toMatchObject({ total: 25 });
  expect(first.length).toBeLessThan(40_000);
  expect(first).toMatch(/Part 1 of 2\. .* part: 2\.]$/);
  const whole = first.replace(/\n\n\[Part .*$/, '') + (await call('read_pages', { ...asked, part: 2 }));
  expect(whole).toBe((await convert(pdf)).files[0].content);
});

test('a model reaches the documents of a portfolio', async () => {
  const { call } = await connect({ 'served/b.pdf': await portfolioOf({ 'services.pdf': agreement }) });
  const file = 'b.pdf';
  expect(await call('get_outline', { file })).toContain('- attachment 1: services.pdf (3 pages)');
  expect(await call('get_clause', { file, path: '5.1' })).toContain('- attachment 1');
  expect(await call('get_clause', { file, attachment: 1, path: '5.1' })).toMatch(/^Clause 5\.1 \(p\. 2\)/);
  expect(await call('read_pages', { file, attachment: 1, first: 2 })).toMatch(/^<!-- page 2 -->.*\[PERSON_1]/s);
  expect(await call('search', { file, query: 'invoice arrears', limit: 1 })).toMatch(/^services\.pdf, Clause 3/);
  expect(await call('get_outline', { file, attachment: 2 })).toMatch(/^INVALID_OPTIONS/);
});
