import { request } from 'node:http';
import { convert, FORMATS } from '@pdfx/extract';
import { textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { serve } from '@pdfx/fixtures/loopback';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { startServer, until } from '@pdfx/fixtures/services';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { BIN, bearer, EMAIL, expectProblem, form, heldFile, KEYS, letter, post, SENTENCE } from './helpers.ts';

const pdf = await letter();

async function start(env) {
  const server = await startServer(BIN, env);
  onTestFinished(() => server.stop());
  return { ...server, extract: `${server.url}/v1/extract` };
}

describe('with default settings', async () => {
  const server = await startServer(BIN, { PDFX_MAX_BYTES: 200_000 });
  const extract = `${server.url}/v1/extract`;
  afterAll(() => server.stop());

  test.each(FORMATS)("gives the library's %s, redacted", async (format) => {
    const agreement = await servicesAgreement();
    const response = await post(`${extract}?format=${format}`, agreement);
    const { files } = await convert(agreement, { format, pii: 'redact' });
    expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(files[0].content);
    expect(response.headers.get('pdfx-pages')).toBe('3');
    expect(response.headers.get('pdfx-warnings')).toBe('PII_REDACTED');
  });

  test('sends a PDF as one, and keeps its pictures only where redaction may be relaxed', async () => {
    expect((await post(`${extract}?format=pdf`, pdf)).headers.get('content-type')).toBe('application/pdf');
    await expectProblem(post(`${extract}?format=pdf&keepPictures`, pdf), 403, 'FORBIDDEN');
  });

  test.each(['application/pdf', 'application/x-www-form-urlencoded', 'text/plain'])(
    'takes a body of %s',
    async (type) => {
      expect(await (await post(extract, pdf, { headers: { 'content-type': type } })).text()).toContain('[EMAIL_1]');
    },
  );

  test('takes a form, with options after the file, and logs no secret', async () => {
    const locked = await letter({ userPassword: 'sésame' });
    await expectProblem(post(extract, form(locked)), 422, 'PASSWORD_REQUIRED');
    await expectProblem(post(`${extract}?password=hunter2`, locked), 422, 'PASSWORD_INCORRECT');
    const response = await post(extract, form(locked, { password: 'sésame', redactTerms: ['tenant', 'premises'] }));
    expect(await response.text()).toContain('The [TERM_1] shall keep the [TERM_2]');
    expect(server.lines.join()).not.toMatch(/hunter2|sésame|tenant/);
  });

  test.each([
    ['?pii=off', pdf, 403, 'FORBIDDEN'],
    ['?pii=auto', pdf, 403, 'FORBIDDEN'],
    [`?keepTerms=${EMAIL}`, pdf, 403, 'FORBIDDEN'],
    ['?ocrEngine=mistral', pdf, 403, 'FORBIDDEN'],
    ['?maxBytes=200001', pdf, 403, 'FORBIDDEN'],
    ['?timeout=901', pdf, 403, 'FORBIDDEN'],
    ['?pageTimeout=31', pdf, 403, 'FORBIDDEN'],
    ['?langPath=models', pdf, 400, 'INVALID_OPTIONS'],
    ['?format=docx', pdf, 400, 'INVALID_OPTIONS'],
    ['?maxBytes=100', pdf, 413, 'TOO_LARGE'],
    ['', { url: 'package.json' }, 403, 'URL_REFUSED'],
    ['', { url: import.meta.url }, 403, 'URL_REFUSED'],
    ['', ['a'], 400, 'BAD_REQUEST'],
    ['', new Uint8Array(), 400, 'EMPTY_FILE'],
    ['', Buffer.from('Dear Sir'), 415, 'NOT_PDF'],
    ['', Buffer.from('%PDF-1.7 and no more'), 422, 'DAMAGED_PDF'],
    ['', new Uint8Array(5_000_000), 413, 'TOO_LARGE'],
    ['', form(new Uint8Array(5_000_000)), 413, 'TOO_LARGE'],
    ['', form(pdf, { again: new Blob([pdf]) }), 400, 'BAD_REQUEST'],
    ['/nothing', pdf, 404, 'NOT_FOUND'],
  ])('refuses request %# (%s)', async (query, body, status, code) => {
    await expectProblem(post(extract + query, body), status, code);
  });

  test.each(['application/json', 'multipart/form-data', 'multipart/form-data; boundary=x'])(
    'refuses a body that is not the %s it claims to be',
    async (type) => {
      const problem = await expectProblem(
        post(extract, pdf, { headers: { 'content-type': type } }),
        400,
        'BAD_REQUEST',
      );
      expect(problem.detail).not.toContain('PDF-');
    },
  );

  test('does not connect to a loopback URL', async () => {
    const { url, held } = await heldFile();
    await expectProblem(post(extract, { url, allowPrivateUrls: true }), 400, 'INVALID_OPTIONS');
    await expectProblem(post(extract, { url }), 403, 'URL_REFUSED');
    expect(held).toEqual([]);
  });

  test('answers neither another site nor another host name', async () => {
    await expectProblem(post(extract, pdf, { headers: { origin: 'https://site.example' } }), 403, 'FORBIDDEN');
    const rebound = { method: 'POST', headers: { host: 'site.example' } };
    const response = await new Promise((resolve) => request(extract, rebound, resolve).end(pdf));
    expect(response.resume().statusCode).toBe(403);
  });

  test('redacts and restores text', async () => {
    const text = `Write to ${EMAIL}.`;
    const redaction = await (await post(`${server.url}/v1/redact`, { text })).json();
    expect(redaction.text).toBe('Write to [EMAIL_1].');
    expect(await (await post(`${server.url}/v1/restore`, redaction)).json()).toEqual({ text });
    const plain = await fetch(`${server.url}/v1/redact`, { method: 'POST', body: text });
    expect(await plain.json()).toEqual(redaction);
    await expectProblem(post(`${server.url}/v1/restore`, { text, map: {} }), 400, 'INVALID_MAP');
    await expectProblem(post(`${server.url}/v1/redact`, { txt: text }), 400, 'INVALID_OPTIONS');
  });

  test('decodes text by its charset, and refuses what it cannot decode', async () => {
    const text = `Écrire à ${EMAIL}.`;
    const redact = (bytes, type) => post(`${server.url}/v1/redact`, bytes, { headers: { 'content-type': type } });
    for (const encoding of ['latin1', 'utf-16le']) {
      const bytes = Buffer.from(text, encoding);
      expect((await (await redact(bytes, `text/plain; charset=${encoding}`)).json()).text).toBe('Écrire à [EMAIL_1].');
      await expectProblem(redact(bytes, 'text/plain'), 400, 'INVALID_TEXT');
    }
    await expectProblem(redact(pdf, 'application/pdf'), 400, 'INVALID_TEXT');
  });

  test('says what jobs need', async () => {
    expect((await expectProblem(post(`${server.url}/v1/jobs`, pdf), 501, 'JOBS_DISABLED')).detail).toMatch('REDIS_URL');
  });

  test('describes itself', async () => {
    await post(extract, pdf);
    expect(await (await fetch(`${server.url}/ready`)).json()).toEqual({ status: 'ready' });
    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    expect(metrics).toMatch(/^pdfx_pages_total [1-9]/m);
    expect(metrics).toMatch(/^pdfx_requests_admitted 0$/m);
    const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
    const { parameters, requestBody } = paths['/v1/extract'].post;
    expect(parameters.find(({ name }) => name === 'format').schema.enum).toEqual(FORMATS);
    expect(Object.keys(requestBody.content)).toContain('multipart/form-data');
    expect(Object.keys(paths['/v1/jobs/{id}'])).toEqual(['get', 'delete']);
  });
});

test.each([
  [{ HOST: '0.0.0.0' }, 'Listening on 0.0.0.0 needs PDFX_API_KEYS'],
  [{ PDFX_API_KEYS: 'short' }, 'PDFX_API_KEYS must be keys of 16 characters or more'],
  [{ PDFX_MAX_BYTES: '10MB' }, 'PDFX_MAX_BYTES must be a whole number'],
  [{ PDFX_ALLOW_PRIVATE_URLS: 'yes' }, 'PDFX_ALLOW_PRIVATE_URLS must be true, false, or a list'],
  [{ REDIS_URL: 'redis://127.0.0.1:1' }, 'REDIS_URL needs PDFX_STORE'],
])('does not start with %j', async (env, message) => {
  await expect(startServer(BIN, env)).rejects.toThrow(`Exit code 2: pdfx-server: ${message}`);
});

test('needs a key, and allows what the operator allows', async () => {
  const mistral = await serveMistral(() => mistralPages('Read by the service.'));
  const files = await serve((_, response) => response.end(pdf));
  onTestFinished(() => Promise.all([mistral.close(), files.close()]));
  const { extract, url, lines } = await start({
    PDFX_API_KEYS: KEYS.join(),
    PDFX_ALLOW_UNREDACTED: 'true',
    PDFX_ALLOW_PRIVATE_URLS: '127.0.0.1',
    PDFX_ALLOW_MISTRAL: 'true',
    MISTRAL_API_KEY: 'key',
    MISTRAL_BASE_URL: mistral.url,
  });
  await expectProblem(post(extract, pdf), 401, 'UNAUTHORIZED');
  await expectProblem(fetch(`${url}/metrics`, { headers: bearer('wrong') }), 401, 'UNAUTHORIZED');
  expect((await fetch(`${url}/health`)).status).toBe(200);

  const read = async (body) => (await post(extract, body, { headers: bearer(KEYS[1]) })).text();
  expect(await read({ url: files.url })).toContain('[EMAIL_1]');
  expect(await read({ url: files.url, ocr: 'force', ocrEngine: 'mistral' })).toContain('Read by the service.');
  expect(lines.join()).not.toContain('relaxed redaction');
  expect(await read({ url: files.url, pii: 'off' })).toContain(EMAIL);
  const record = await until(() => lines.find((line) => line.includes('relaxed redaction')));
  expect(JSON.parse(record)).toMatchObject({ pii: 'off', key: expect.stringMatching(/^[\da-f]{8}$/) });
});

test('refuses work past its queue, and frees the place of a client that leaves', async () => {
  const { extract } = await start({ PDFX_THREADS: 1, PDFX_MAX_QUEUE: 0, PDFX_ALLOW_PRIVATE_URLS: '127.0.0.1' });
  const { url, held } = await heldFile();
  const leave = new AbortController();
  post(extract, { url }, { signal: leave.signal }).catch(() => {});
  await until(() => held[0]);
  const refused = await post(extract, pdf);
  expect(refused.headers.get('retry-after')).toBe('2');
  await expectProblem(refused, 503, 'BUSY');
  leave.abort();
  await until(() => held[0].destroyed);
  expect((await post(extract, pdf)).status).toBe(200);
});

test('ends the work at its deadline, and goes on', async () => {
  const { extract } = await start({ PDFX_THREADS: 1 });
  const long = await textPdf(Array(60).fill([SENTENCE]));
  await expectProblem(post(`${extract}?ocr=force&timeout=0.5`, long), 504, 'TIMEOUT');
  expect((await post(`${extract}?timeout=20`, pdf)).status).toBe(200);
});

test('finishes its requests after SIGTERM', async () => {
  const server = await start({ PDFX_ALLOW_PRIVATE_URLS: '127.0.0.1' });
  const { url, held } = await heldFile();
  const answer = post(server.extract, { url });
  await until(() => held[0]);
  const stopped = server.stop('SIGTERM');
  await until(() => fetch(`${server.url}/ready`).then(({ ok }) => !ok, Boolean));
  held[0].end(pdf);
  expect(await (await answer).text()).toContain('The tenant');
  expect(await stopped).toBe(0);
});
