import { launchBrowser } from '@pdfx/fixtures/browser';
import { startServer } from '@pdfx/fixtures/services';
import { afterAll, expect, onTestFinished } from 'vitest';
import { BIN } from './helpers.ts';

let browser: ReturnType<typeof launchBrowser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a page of a new server, and checks afterwards that it raised no error and asked no other host. */
export async function visit(env = {}, path = '/') {
  browser ??= launchBrowser();
  const server = await startServer(BIN, env);
  const page = await (await browser).newPage({ permissions: ['clipboard-read'] });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  page.on('request', (request) => /^http:(?!\/\/127\.)|^https:/.test(request.url()) && faults.push(request.url()));
  onTestFinished(async () => {
    await Promise.all([page.close(), server.stop()]);
    expect(faults).toEqual([]);
  });
  await page.goto(server.url + path);
  return { page, server };
}

/** Chooses files, given by their names. */
export const choose = (page, files) =>
  page.setInputFiles(
    '[type=file]',
    Object.entries(files).map(([name, bytes]) => ({ name, mimeType: 'application/pdf', buffer: Buffer.from(bytes) })),
  );

export const openTab = (page, name) => page.getByRole('tab', { name }).click();
