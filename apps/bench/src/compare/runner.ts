// Runs one tool over the files, as a user's script would.
import { writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS, type ToolSettings } from './tools.ts';
import { cpuSeconds, REPORT_FD } from './usage.ts';

export interface RunnerSettings extends ToolSettings {
  tool: string;
  out: string;
  /** Passes to make before the one that is timed. */
  warmUps: number;
}

const settings: RunnerSettings = JSON.parse(process.argv[2]!);
const files = process.argv.slice(3);
const convert = await TOOLS[settings.tool]!(settings);
const convertFile = async (file: string, index: number): Promise<void> =>
  writeFileSync(join(settings.out, `${index}.md`), await convert(file));

/** pdfx and the system's Tesseract take a batch at once; the other peers work on the calling thread, or one call at a time. */
async function pass(): Promise<void> {
  if (['pdfx', 'tesseract'].includes(settings.tool)) await Promise.all(files.map(convertFile));
  else for (const [index, file] of files.entries()) await convertFile(file, index);
}

for (let warmUp = 0; warmUp < settings.warmUps; warmUp++) await pass();
const before = { wall: performance.now(), cpu: cpuSeconds() };
await pass();
if (settings.warmUps > 0) {
  const usage = { wallSeconds: (performance.now() - before.wall) / 1000, cpuSeconds: cpuSeconds() - before.cpu };
  writeSync(REPORT_FD, `${JSON.stringify(usage)}\n`);
}
// tesseract.js keeps its worker running.
if (settings.tool === 'tesseract.js') process.exit();
