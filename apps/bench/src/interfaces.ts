// Times one file at a time through each interface and format, redacted, as medians. The command line starts cold each time.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { convert, FORMATS, type Format } from '@pdfx/extract';
import { serve } from '@pdfx/fixtures/loopback';
import { startServer } from '@pdfx/fixtures/services';
import { PdfExtractorPlugin } from '@pdfx/plugin';
import { CLI, median, SERVER, upload } from './load/common.ts';

const WARM_UPS = 2;
const RUNS = 3;

async function milliseconds(work: () => Promise<unknown>, warmUps: number): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < warmUps + RUNS; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times.slice(warmUps)).toFixed(0);
}

const server = await startServer(SERVER);

for (const path of process.argv.slice(2)) {
  const bytes = readFileSync(path);
  const host = await serve((_, response) => response.end(bytes));
  // Whatever key the environment has, no page leaves the machine.
  const plugin = new PdfExtractorPlugin({ allowPrivateUrls: true, maxPages: 10_000, mistralBaseUrl: host.url });
  const interfaces: Record<string, (format: Format) => Promise<unknown>> = {
    library: (format) => convert(bytes, { format, pii: 'redact', ocr: 'off' }),
    server: async (format) => (await upload(`${server.url}/v1/extract?ocr=off&format=${format}`, bytes)).arrayBuffer(),
    cli: (format) =>
      promisify(execFile)(process.execPath, [CLI, path, '--pii=redact', '--ocr=off', `--format=${format}`], {
        maxBuffer: 1e9,
      }),
  };
  console.log(`${path}, ms\n| | ${FORMATS.join(' | ')} |`);
  for (const [name, run] of Object.entries(interfaces)) {
    const cells: string[] = [];
    for (const format of FORMATS) cells.push(await milliseconds(() => run(format), name === 'cli' ? 0 : WARM_UPS));
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
  console.log(`| plugin | ${await milliseconds(() => plugin.extract(`${host.url}/file.pdf`), WARM_UPS)} |`);
  await host.close();
}
await server.stop();
