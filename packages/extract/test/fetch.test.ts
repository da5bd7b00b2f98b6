import { extract } from '@pdfx/extract';
import { fetchPdf } from '@pdfx/extract/fetch';
import { textPdf } from '@pdfx/fixtures';
import { serve } from '@pdfx/fixtures/loopback';
import { serveProxy } from '@pdfx/fixtures/proxy';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

const pdf = await textPdf([['The goods travel at the risk of the buyer.']]);
const requests = [];
const server = await serve((request, response) => {
  const { pathname, searchParams } = new URL(request.url, server.url);
  requests.push(pathname);
  if (pathname === '/a.pdf') response.end(pdf);
  else if (pathname === '/mislabelled') response.setHeader('content-type', 'text/html').end(pdf);
  else if (pathname === '/host') response.end(request.headers.host);
  else if (pathname === '/login') response.setHeader('content-type', 'text/html').end('<form></form>');
  else if (pathname === '/go') response.writeHead(302, { location: searchParams.get('to') }).end();
  else if (pathname === '/loop') response.writeHead(302, { location: '/loop' }).end();
  else if (pathname === '/stalled') response.write(Buffer.alloc(2000));
  else if (pathname === '/cut') response.setHeader('content-length', 9999).write('%PDF-', () => response.destroy());
  else response.writeHead(404).end();
});
const { port } = new URL(server.url);
const resolveTo = (address) => (_, options, done) =>
  options.all ? done(null, [{ address, family: 4 }]) : done(null, address, 4);
afterAll(() => server.close());

test('extract takes a URL and follows redirects', async () => {
  expect((await extract(`${server.url}/go?to=/a.pdf`)).fullText).toContain('risk of the buyer');
  expect(await fetchPdf(`${server.url}/mislabelled`, { allowPrivate: true })).toHaveLength(pdf.length);
});

test.each([
  ['/missing?token=hush', {}, 'FETCH_FAILED', /status 404/],
  ['/login', {}, 'NOT_PDF', /HTML page/],
  ['/loop', {}, 'FETCH_FAILED', /redirects more than 5/],
  ['/cut', {}, 'FETCH_FAILED', /download failed/],
  ['/go?to=file:///a.pdf', {}, 'URL_REFUSED', /http and https/],
  ['/stalled', { maxBytes: 1000 }, 'TOO_LARGE', /1000 bytes/],
  ['/stalled', { timeoutMs: 200 }, 'TIMEOUT', /0.2 s/],
])('%s with %o is %s', async (path, options, code, message) => {
  const error = await fetchPdf(server.url + path, { allowPrivate: true, ...options }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(error.message).not.toContain('hush');
});

test('a loopback address is refused before any request, however it is written or resolved', async () => {
  requests.length = 0;
  for (const host of ['127.0.0.1', '2130706433', '[::ffff:127.0.0.1]', 'files.test']) {
    const fetching = fetchPdf(`http://${host}:${port}/a.pdf`, { lookup: resolveTo('127.0.0.1') });
    await expect(fetching).rejects.toMatchObject({ code: 'URL_REFUSED' });
  }
  expect(requests).toEqual([]);
});

test('each hop is checked', async () => {
  const options = { allowPrivate: ['127.0.0.1'], lookup: resolveTo('127.0.0.2') };
  expect(await fetchPdf(`${server.url}/go?to=/a.pdf`, options)).toHaveLength(pdf.length);
  await expect(fetchPdf(`${server.url}/go?to=http://files.test:${port}/a.pdf`, options)).rejects.toMatchObject({
    code: 'URL_REFUSED',
  });
});

describe('behind a proxy', async () => {
  const proxy = await serveProxy();
  const named = `files.test:${port}`;
  const guarded = { allowPrivate: ['127.0.0.1'], lookup: resolveTo('127.0.0.1') };
  beforeEach(() => {
    proxy.requests.length = 0;
    for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, proxy.url);
    vi.stubEnv('no_proxy', '.direct.test');
  });
  afterEach(() => vi.unstubAllEnvs());
  afterAll(() => proxy.close());

  test('the proxy gets the name when no address needs a check', async () => {
    expect((await extract(`http://${named}/a.pdf`)).fullText).toContain('risk of the buyer');
    await expect(extract(`https://${named}/a.pdf`)).rejects.toMatchObject({ code: 'FETCH_FAILED' });
    expect(proxy.requests).toEqual([`GET http://${named}/a.pdf`, `CONNECT ${named}`]);
  });

  test('the proxy gets the address that was checked, and the site gets its name', async () => {
    expect(String(await fetchPdf(`http://${named}/host`, guarded))).toBe(named);
    expect(proxy.requests).toEqual([`CONNECT 127.0.0.1:${port}`]);
  });

  test('a private address never reaches the proxy, at any hop', async () => {
    const refused = { code: 'URL_REFUSED' };
    await expect(fetchPdf(`${server.url}/a.pdf`)).rejects.toMatchObject(refused);
    await expect(fetchPdf(`https://${named}/a.pdf`, { lookup: guarded.lookup })).rejects.toMatchObject(refused);
    const hop = `${server.url}/go?to=http://${named}/a.pdf`;
    await expect(fetchPdf(hop, { ...guarded, lookup: resolveTo('127.0.0.2') })).rejects.toMatchObject(refused);
    expect(proxy.requests).toEqual([`GET ${hop}`]);
  });

  test('a name that cannot be checked is not passed on', async () => {
    const lookup = (_, __, done) => done(Object.assign(new Error(), { code: 'ENOTFOUND' }));
    await expect(fetchPdf(`http://${named}/a.pdf`, { lookup })).rejects.toMatchObject({ code: 'FETCH_FAILED' });
    expect(proxy.requests).toEqual([]);
  });

  test('a host in NO_PROXY is reached directly', async () => {
    expect(await fetchPdf(`http://files.direct.test:${port}/a.pdf`, guarded)).toHaveLength(pdf.length);
    expect(proxy.requests).toEqual([]);
  });
});
