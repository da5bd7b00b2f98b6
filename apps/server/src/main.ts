import { isPdfxError, PdfxError } from '@pdfx/extract';
import closeWithGrace from 'close-with-grace';
import manifest from '../package.json' with { type: 'json' };
import { createServer } from './app.ts';
import { type Config, isLoopback, readConfig } from './config.ts';
import { keepMemoryFlat } from './memory.ts';

const USAGE = `Usage: pdfx-server           serve HTTP on PORT (default: 3000)
       pdfx-server worker    run the jobs that REDIS_URL holds

Settings come from the environment. The main ones:
  PORT, HOST                where to listen (default: 127.0.0.1:3000)
  PDFX_API_KEYS             keys, with commas between them; needed for any HOST but loopback
  PDFX_ALLOW_UNREDACTED     true lets a request turn redaction off
  REDIS_URL, PDFX_STORE     Redis, and a shared folder or s3://bucket/prefix, for /v1/jobs
See docs/server.md for the rest.`;

interface Service {
  close(): Promise<unknown>;
}

async function serve(config: Config): Promise<Service> {
  const { host, port, apiKeys } = config;
  if (!isLoopback(host) && apiKeys.length === 0) {
    throw new PdfxError('INVALID_OPTIONS', `Listening on ${host} needs PDFX_API_KEYS. Without keys, unset HOST.`);
  }
  const app = await createServer(config);
  await app.listen({ host, port }).catch(({ code }) => {
    throw new Error(`Cannot listen on ${host}:${port} (${code}). Set PORT or HOST.`);
  });
  return app;
}

const work = async (config: Config): Promise<Service> => (await import('./jobs/worker.ts')).startWorker(config);

/** Exit codes: 0 after a drain, 1 for a failure, 2 for wrong usage. */
export async function main(args: readonly string[]): Promise<void> {
  const command = args.join(' ');
  if (command === '--help' || command === '-h') return console.log(USAGE);
  if (command === '--version') return console.log(manifest.version);
  try {
    if (command !== '' && command !== 'worker') throw new PdfxError('INVALID_OPTIONS', `Unknown arguments.\n${USAGE}`);
    const config = readConfig(process.env);
    keepMemoryFlat();
    const starting = command === 'worker' ? work(config) : serve(config);
    closeWithGrace({ delay: config.drain * 1000 }, async ({ err }) => {
      if (err) console.error(err);
      await (await starting).close();
    });
    await starting;
  } catch (error) {
    console.error(`pdfx-server: ${(error as Error).message}`);
    process.exit(isPdfxError(error) ? 2 : 1);
  }
}
