import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { startServer } from '@pdfx/fixtures/services';
import { afterAll, expect, test } from 'vitest';
import { BIN, expectProblem, form, post } from './helpers.ts';

const agreement = await servicesAgreement();
const server = await startServer(BIN, { PDFX_MAX_BYTES: `${3 * agreement.length}` });
afterAll(() => server.stop());

function formOf(...files) {
  const body = form(files[0]);
  for (const [place, file] of files.slice(1).entries()) body.append('file', new Blob([file]), `more-${place}.pdf`);
  return body;
}

test('a contract gives its abstract, redacted as everything is on the server', async () => {
  const response = await post(`${server.url}/v1/abstract?format=json`, agreement);
  expect(response.headers.get('pdfx-pages')).toBe('3');
  expect(await response.json()).toMatchObject({ effectiveDate: { value: '2026-04-01', page: 1 }, redacted: true });
  await expectProblem(post(`${server.url}/v1/abstract?pii=off`, agreement), 403, 'FORBIDDEN');
  await expectProblem(post(`${server.url}/v1/abstract?format=chunks`, agreement), 400, 'INVALID_OPTIONS');
});

test('several files share a table, in which a failure is a row', async () => {
  const table = await (await post(`${server.url}/v1/abstract?format=csv`, formOf(agreement, 'No PDF.'))).text();
  expect(table).toMatch(/\na\.pdf,.*SCANNING SERVICES AGREEMENT.*\nmore-0\.pdf,"?Failed \(NOT_PDF\)/s);
  const workbook = await post(`${server.url}/v1/abstract?format=xlsx`, formOf(agreement, agreement));
  expect(workbook.headers.get('content-type')).toMatch(/spreadsheetml\.sheet$/);
  await expectProblem(post(`${server.url}/v1/abstract`, formOf(...Array(4).fill(agreement))), 413, 'TOO_LARGE');
});
