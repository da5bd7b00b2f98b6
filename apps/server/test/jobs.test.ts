import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert } from '@pdfx/extract';
import { letterWith } from '@pdfx/fixtures/attachments';
import { findProgram } from '@pdfx/fixtures/programs';
import { until } from '@pdfx/fixtures/services';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveBucket } from './bucket.ts';
import { bearer, expectProblem, form, heldFile, KEYS, letter, versionsForm } from './helpers.ts';
import { setUp } from './queue.ts';

const pdf = await letter();
const expected = (await convert(pdf, { pii: 'redact' })).files[0].content;

describe.skipIf(!findProgram(['redis-server'], 'the job tests'))('jobs', () => {
  test('a job runs, is seen only by its key, and leaves no secret behind', async () => {
    const { submit, status, ask, work, ended, result, stored, folder } = await setUp();
    const job = await submit(form(await letter({ userPassword: 'sesame' }), { password: 'sesame' }));
    const bad = await submit(Buffer.from('Dear Sir'));
    expect(await status(job)).toMatchObject({ state: 'waiting' });
    await expectProblem(ask(`${job}/result`), 409, 'JOB_NOT_DONE');

    await work();
    expect(await ended(job)).toMatchObject({ state: 'completed', progress: { pagesDone: 1, pagesTotal: 1 } });
    expect(await result(job)).toBe(expected);
    expect(await ended(bad)).toMatchObject({ state: 'failed', error: { code: 'NOT_PDF' } });
    await expectProblem(ask(`${bad}/result`), 415, 'NOT_PDF');
    for (const [path, method] of [[job], [`${job}/result`], [job, 'DELETE']]) {
      await expectProblem(ask(path, { method, headers: bearer(KEYS[1]) }), 404, 'NOT_FOUND');
    }

    expect(stored().sort()).toEqual(['outcome', 'outcome', 'result']);
    const journal = join(folder, 'appendonlydir');
    const written = readdirSync(journal).map((name) => readFileSync(join(journal, name), 'latin1'));
    expect(written.join()).toContain(job.slice(-36));
    expect(written.join()).not.toMatch(/sesame|tenant|larkmoor|first-key/);
    for (const each of [job, bad]) expect((await ask(each, { method: 'DELETE' })).status).toBe(204);
    await expectProblem(ask(job), 404, 'NOT_FOUND');
    expect(stored()).toEqual([]);
  });

  test("a job gives the library's PDF", async () => {
    const { submit, work, ended, ask } = await setUp();
    const job = await submit(form(pdf, { format: 'pdf' }));
    await work();
    await ended(job);
    const response = await ask(`${job}/result`);
    expect(response.headers.get('content-type')).toBe('application/pdf');
    expect(
      Buffer.from(await response.arrayBuffer()).equals((await convert(pdf, { format: 'pdf' })).files[0].bytes),
    ).toBe(true);
  });

  test('a job reads attachments on request, and redacts them', async () => {
    const { submit, work, ended, result } = await setUp();
    const job = await submit(form(await letterWith({ 'a.pdf': pdf }), { attachments: 'true' }));
    await work();
    expect(await ended(job)).toMatchObject({ state: 'completed', progress: { pagesTotal: 2 } });
    expect(await result(job)).toContain(`<!-- attachment a.pdf -->\n\n${expected}`);
  });

  test('a job gives an abstract', async () => {
    const { submit, work, ended, result } = await setUp();
    const job = await submit(form(pdf, { task: 'abstract', format: 'csv' }));
    await work();
    expect(await ended(job)).toMatchObject({ state: 'completed' });
    expect(await result(job)).toMatch(/^File,Status,Title,.*\r\na\.pdf,"Read \(excellent, PII_REDACTED\)"/);
  });

  test('a job compares two files, and keeps neither', async () => {
    const { submit, work, ended, result, stored } = await setUp();
    const job = await submit(await versionsForm({ task: 'compare', format: 'json' }));
    await work();
    expect(await ended(job)).toMatchObject({ state: 'completed', progress: { pagesTotal: 2 } });
    expect(JSON.parse(await result(job)).changes[0].edits).toMatchObject([
      { text: '[EMAIL_1]' },
      { text: '[EMAIL_2]' },
    ]);
    expect(stored().sort()).toEqual(['outcome', 'result']);
  });

  test('deleting a running job stops it', async () => {
    const { submit, status, ask, work, stored } = await setUp();
    const { url, held } = await heldFile();
    const job = await submit({ url });
    const worker = await work();
    await until(() => held[0]);
    expect(await status(job)).toMatchObject({ state: 'active' });
    await ask(job, { method: 'DELETE' });
    await until(() => held[0].destroyed);
    await expectProblem(ask(job), 404, 'NOT_FOUND');
    expect(await worker.stop('SIGTERM')).toBe(0);
    expect(stored()).toEqual([]);
  });

  test('a file that keeps killing its worker fails, and the job beside it is done again', async () => {
    const { submit, work, ended, result, stored } = await setUp();
    const [killer, bystander] = [await heldFile(), await heldFile()];
    const jobs = [await submit({ url: killer.url }), await submit({ url: bystander.url })];
    const answerRetries = setInterval(
      () => bystander.held.slice(1).map((held) => held.writableEnded || held.end(pdf)),
      20,
    );
    onTestFinished(() => clearInterval(answerRetries));
    for (let deaths = 0; deaths < 4; deaths++) {
      const worker = await work();
      await until(() => killer.held[deaths] && bystander.held[0]);
      await worker.stop();
    }
    await work();
    expect(await ended(jobs[0])).toMatchObject({ state: 'failed', error: { code: 'WORKER_DIED' } });
    await ended(jobs[1]);
    expect(await result(jobs[1])).toBe(expected);
    expect(stored()).not.toContain('request');
  });

  test('without Redis nothing is accepted, and after its restart nothing is lost', async () => {
    const { submit, offer, ask, work, ended, result, stored, redis, runRedis } = await setUp({ PDFX_MAX_JOBS: 1 });
    const job = await submit(pdf);
    await expectProblem(offer(pdf), 503, 'BUSY');
    await redis.stop();
    await expectProblem(offer(pdf), 503, 'UNAVAILABLE');
    await expectProblem(ask('/ready'), 503, 'UNAVAILABLE');
    expect(stored()).toHaveLength(2);
    await work();
    await runRedis();
    await ended(job);
    expect(await result(job)).toBe(expected);
  });

  test('a job that cannot be stored is not accepted', async () => {
    const { offer, ask, store } = await setUp();
    rmSync(store, { recursive: true });
    await expectProblem(offer(pdf), 503, 'UNAVAILABLE');
    expect(await (await ask('/metrics')).text()).toContain('pdfx_jobs{state="waiting"} 0');
  });

  test("results expire, and other people's files stay", async () => {
    const { submit, ask, work, ended, store } = await setUp({ PDFX_JOB_TTL: 3 });
    mkdirSync(join(store, 'folder'));
    writeFileSync(join(store, 'notes.result'), '');
    utimesSync(join(store, 'notes.result'), 0, 0);
    await work();
    const job = await submit(pdf);
    expect(await ended(job)).toMatchObject({ state: 'completed' });
    await until(() => readdirSync(store).length === 2);
    expect(readdirSync(store)).toEqual(['folder', 'notes.result']);
    await expectProblem(ask(`${job}/result`), 404, 'NOT_FOUND');
  });

  test('a job of a newer format is not misread', async () => {
    const { submit, work, store } = await setUp();
    const request = join(store, `${(await submit(pdf)).slice(-36)}.request`);
    writeFileSync(request, JSON.stringify({ ...JSON.parse(readFileSync(request, 'utf8')), version: 99 }));
    const { lines } = await work();
    expect(await until(() => lines.find((line) => line.includes('format version 99')))).toContain('"final":false');
  });

  test('files can go to an S3 bucket', async () => {
    const bucket = await serveBucket();
    onTestFinished(bucket.close);
    const { submit, ask, work, ended, result } = await setUp({
      PDFX_STORE: 's3://files/jobs',
      AWS_ENDPOINT_URL: bucket.url,
      AWS_ACCESS_KEY_ID: 'test',
      AWS_SECRET_ACCESS_KEY: 'test',
      AWS_EC2_METADATA_DISABLED: 'true',
    });
    const job = await submit(pdf);
    await work();
    await ended(job);
    expect(await result(job)).toBe(expected);
    expect([...bucket.objects.keys()]).toEqual(
      ['result', 'outcome'].map((kind) => `/files/jobs/${job.slice(-36)}.${kind}`),
    );
    await ask(job, { method: 'DELETE' });
    expect((await ask('/ready')).status).toBe(200);
    expect(bucket.objects.size).toBe(0);
    bucket.settings.readOnly = true;
    await expectProblem(ask('/ready'), 503, 'UNAVAILABLE');
  });
});
