import { startServer } from '@pdfx/fixtures/services';
import { afterAll, expect, test } from 'vitest';
import { BIN, expectProblem, form, letter, post, versionsForm } from './helpers.ts';

const server = await startServer(BIN, {});
const compare = `${server.url}/v1/compare`;
afterAll(() => server.stop());

test('compares two files, redacted with one map', async () => {
  const response = await post(`${compare}?format=html`, await versionsForm());
  const page = await response.text();
  expect(page).toContain('<del>[EMAIL_1]</del><ins>[EMAIL_2]</ins>');
  expect(page).not.toContain('larkmoor');
  expect([response.headers.get('content-type'), response.headers.get('pdfx-pages')]).toEqual([
    'text/html; charset=utf-8',
    '2',
  ]);
});

test('says which version failed', async () => {
  const problem = await expectProblem(
    post(compare, await versionsForm({ beforePassword: 'wrong' })),
    422,
    'PASSWORD_INCORRECT',
  );
  expect(problem.detail).toMatch(/^The earlier version: /);
});

test('refuses what extraction refuses, one file, and a format of another route', async () => {
  await expectProblem(post(compare, await versionsForm({ pii: 'off' })), 403, 'FORBIDDEN');
  await expectProblem(post(compare, { before: 'a.pdf', after: 'b.pdf' }), 403, 'URL_REFUSED');
  await expectProblem(post(compare, form(await letter())), 400, 'BAD_REQUEST');
  await expectProblem(post(compare, await versionsForm({ format: 'chunks' })), 400, 'INVALID_OPTIONS');
  await expectProblem(post(`${server.url}/v1/extract`, await versionsForm()), 400, 'BAD_REQUEST');
});

test('redacts text that is UTF-16 by its byte order mark', async () => {
  const response = await post(`${server.url}/v1/redact`, Buffer.from('\ufeffTo desk@quill.example', 'utf16le'), {
    headers: { 'content-type': 'text/plain' },
  });
  expect((await response.json()).text).toBe('To [EMAIL_1]');
});
