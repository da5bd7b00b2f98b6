import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { portfolioOf } from '@pdfx/fixtures/attachments';
import { serve } from '@pdfx/fixtures/loopback';
import readWorkbook from 'read-excel-file/node';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, pdfx } from './run.ts';

const lease = (title) =>
  textPdf([
    [
      title,
      'This Agreement is made on 3 February 2025 between Quill Homes Limited (the "Landlord") and Mr Anselm Marsh (the "Tenant").',
      '1. Term. This Agreement shall commence on 1 March 2025 and shall continue for a term of two (2) years.',
    ],
    [
      '2. Assignment. The Tenant may not assign this Agreement without the prior written consent of the Landlord.',
      '3. Governing Law. This Agreement is governed by the laws of Scotland.',
    ],
  ]);
const files = {
  'in/a.pdf': await lease('LEASE AGREEMENT'),
  'in/b.pdf': 'Not a PDF.',
  'in/c.pdf': await lease('=LEASE <b>AGREEMENT'),
};

test('each file gives its abstract as JSON, and a batch can be resumed', async () => {
  const folder = folderWith(files);
  const args = ['abstract', 'in/a.pdf', '--format', 'json', '--out', 'out', '--skip-existing'];
  expect((await pdfx(folder, args)).status).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, 'out/a.json'), 'utf8'))).toMatchObject({
    parties: [{ value: 'Quill Homes Limited', role: 'Landlord' }, { value: 'Anselm Marsh' }],
    expirationDate: { value: '2027-03-01', citation: 'Clause 1 (p. 1)' },
    governingLaw: [{ value: 'Scotland', clause: '3', page: 2 }],
    renewalTerm: null,
    qualityRating: 'excellent',
  });
  expect(await pdfx(folder, [...args, '--password', 'unused'])).toMatchObject({ status: 0, stderr: '' });
});

test('a folder gives one table, in which a failure has a row and document text is no formula', async () => {
  const { status, stdout } = await pdfx(folderWith(files), ['abstract', 'in', '--format', 'csv']);
  const [headers, a, b, c] = stdout.split('\r\n');
  expect(status).toBe(1);
  expect(headers).toMatch(/^\ufeffFile,Status,Title,Title: citation,Parties,/);
  expect(a).toContain(',2 years,Clause 1 (p. 1),');
  expect(b).toMatch(/^in.b\.pdf,"?Failed \(NOT_PDF\)/);
  expect(c).toContain(",'=LEASE");
});

test('the workbook has the contracts, those of a portfolio too, and a sheet of provisions', async () => {
  const folder = folderWith({ ...files, 'in/d.pdf': await portfolioOf({ 'inner.pdf': files['in/a.pdf'] }) });
  await pdfx(folder, ['abstract', 'in', '--format', 'xlsx', '--out', 'out']);
  const [contracts, provisions] = await readWorkbook(join(folder, 'out/abstracts.xlsx'));
  const titles = Object.fromEntries(contracts.data.map(([file, , title]) => [file.replaceAll('\\', '/'), title]));
  expect(titles).toMatchObject({
    'in/b.pdf': null,
    'in/c.pdf': '=LEASE <b>AGREEMENT',
    'in/d.pdf > inner.pdf': 'LEASE AGREEMENT',
  });
  expect(provisions.data.map((row) => row.slice(1, 3))).toContainEqual(['Anti-assignment', 'Clause 2 (p. 2)']);
});

test('Markdown keeps document text as text, and is redacted on request', async () => {
  const { stdout } = await pdfx(folderWith(files), ['abstract', 'in/c.pdf', '--pii', 'redact']);
  expect(stdout).toContain('| Parties | [PERSON_1] (Tenant) | p. 1 |');
  expect(stdout).toContain('| Title | =LEASE &lt;b>AGREEMENT |');
  expect(stdout).not.toContain('Marsh');
});

test.each([
  [['--format', 'chunks'], 'Allowed choices'],
  [['--format', 'csv', '--out', 'out', '--skip-existing'], 'one table'],
])('%s is wrong usage', async (args, message) => {
  const run = await pdfx(folderWith(files), ['abstract', 'in', ...args]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each(['json', 'text'])(
  'a document stored as %s gives the facts of its PDF, redacted on request',
  async (format) => {
    const folder = folderWith(files);
    await pdfx(folder, ['in/a.pdf', '--format', format, '--out', 'out']);
    const args = ['abstract', format === 'json' ? 'out/a.json' : 'out/a.txt', '--format', 'json'];
    expect(JSON.parse((await pdfx(folder, args)).stdout)).toMatchObject({
      parties: [{ value: 'Quill Homes Limited' }, { value: 'Anselm Marsh' }],
      governingLaw: [{ value: 'Scotland', clause: '3', page: 2 }],
    });
    const { stdout } = await pdfx(folder, [...args, '--map', 'map.json']);
    expect([JSON.parse(stdout).parties[1].value, stdout.includes('Marsh')]).toEqual(['[PERSON_1]', false]);
  },
);

test.each([
  ['a.txt', '', 'EMPTY_FILE'],
  ['a.json', '{"title": "Lease",}', 'not valid JSON'],
  ['a.json', '{"title": "Lease"}', 'no schemaVersion'],
])('%s that holds %j is refused with the cause', async (name, content, cause) => {
  expect(await pdfx(folderWith({ [name]: content }), ['abstract', name])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

test("a text can be at a URL of the user's own network, as a PDF can", async () => {
  const { url, close } = await serve((_, response) =>
    response.end('1. Law. This Agreement is governed by the laws of Scotland.'),
  );
  onTestFinished(close);
  const run = (command) => pdfx(folderWith({}), [command, `${url}/a.txt`], { env: { NO_PROXY: '127.0.0.1' } });
  for (const command of ['abstract', 'redact']) expect((await run(command)).stdout).toContain('Scotland');
});

test.each([
  ['--pages=1', 'pages does not apply'],
  ['--max-bytes=5', 'TOO_LARGE'],
])('%s is not ignored for a text', async (flag, message) => {
  const { stderr } = await pdfx(folderWith({ 'a.txt': 'The lease ends in May.' }), ['abstract', 'a.txt', flag]);
  expect(stderr).toContain(message);
});
