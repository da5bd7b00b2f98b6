/** Jobs on two workers that are killed again and again, on a Redis that is killed once. */
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, type Service, startRedis, startServer, startWorker, until } from '@pdfx/fixtures/services';
import { bodyOf, type Check, CLI, contract, fromClients, SERVER, upload } from './common.ts';

const JOBS = 200;
const KILLS = 10;
const WAIT_SECONDS = 300;

/** Gives each file with what the command line makes of it. */
async function makeFiles(folder: string): Promise<{ bytes: Uint8Array; expected: string }[]> {
  mkdirSync(folder);
  const files: Uint8Array[] = [];
  for (let seed = 0; seed < JOBS; seed++) {
    files.push(await contract(seed, 5 + (seed % 20)));
    writeFileSync(join(folder, `${seed}.pdf`), files[seed]!);
  }
  await promisify(execFile)(process.execPath, [CLI, folder, '--pii', 'redact', '--out', `${folder}-out`]);
  return files.map((bytes, seed) => ({ bytes, expected: readFileSync(`${folder}-out/${seed}.md`, 'utf8') }));
}

/** A 503 means that the job was not accepted, so the client tries again. */
const submit = (server: string, bytes: Uint8Array): Promise<string> =>
  until(async () => {
    const response = await upload(`${server}/v1/jobs`, bytes);
    const { id } = await response.json();
    return id && `${server}/v1/jobs/${id}`;
  });

const resultOf = (job: string): Promise<string> =>
  until(async () => {
    const response = await fetch(`${job}/result`);
    const body = await bodyOf(response);
    return [409, 503].includes(response.status) ? undefined : body;
  }, WAIT_SECONDS);

const completedBy = (worker: Service): number => worker.lines.filter((line) => line.includes('Completed.')).length;

export async function jobsUnderFailure(): Promise<Check[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pdfx-load-'));
  const files = await makeFiles(join(folder, 'files'));
  const port = await freePort();
  let redis = await startRedis(folder, port);
  const env = { REDIS_URL: redis.url, PDFX_STORE: join(folder, 'store'), PDFX_JOB_LOCK: 3, PDFX_THREADS: 2 };
  const server = await startServer(SERVER, env);
  const jobs: string[] = [];
  await fromClients(8, JOBS, async (index) => {
    jobs[index] = await submit(server.url, files[index]!.bytes);
  });

  // One worker is killed as soon as it has finished a job, so always in the middle of others.
  // The other may not run ahead, or nothing would be left to interrupt.
  const workers = await Promise.all([startWorker(SERVER, env), startWorker(SERVER, env)]);
  let interrupted = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const [victim, other] = [workers[kill % 2]!, workers[(kill + 1) % 2]!];
    const before = completedBy(victim);
    const isBusy = await until(() => completedBy(victim) > before, 30).catch(() => false);
    if (isBusy) interrupted++;
    await victim.stop();
    other.child.kill('SIGSTOP');
    if (kill === KILLS / 2) {
      await redis.stop();
      redis = await startRedis(folder, port);
    }
    workers[kill % 2] = await startWorker(SERVER, env);
    other.child.kill('SIGCONT');
  }

  let equal = 0;
  for (const [index, job] of jobs.entries()) if ((await resultOf(job)) === files[index]!.expected) equal++;
  const inputs = readdirSync(env.PDFX_STORE).filter((name) => /\.(upload|request)$/.test(name));
  await Promise.all([redis, server, ...workers].map((service) => service.stop()));
  rmSync(folder, { recursive: true });
  return [
    { what: 'workers killed while at work', measured: `${interrupted} of ${KILLS}`, met: interrupted === KILLS },
    { what: "results equal to the command line's", measured: `${equal} of ${JOBS}`, met: equal === JOBS },
    { what: 'uploads left in the store', measured: `${inputs.length}`, met: inputs.length === 0 },
  ];
}
