import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, folderWith } from './run.ts';

const agreement = await servicesAgreement();

async function connect() {
  const folder = folderWith({ 'served/a.pdf': agreement, 'served-too/private.pdf': agreement });
  symlinkSync(join(folder, 'served-too/private.pdf'), join(folder, 'served/link.pdf'));
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', 'served'], cwd: folder }),
  );
  onTestFinished(() => client.close());
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;
  return { folder, call };
}

test('a model can list, outline, read and search, and sees no personal data', async () => {
  const { call } = await connect();
  const file = await call('list_documents', {});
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

test('nothing outside the folders can be read', async () => {
  const { folder, call } = await connect();
  for (const file of ['../served-too/private.pdf', join(folder, 'served-too/private.pdf'), 'link.pdf', 'missing.pdf']) {
    expect(await call('get_outline', { file })).toMatch(/^FILE_NOT_FOUND/);
  }
});
