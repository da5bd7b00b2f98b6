import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const CONTRACT = join(ROOT, 'docs/examples/services-agreement.pdf');

/** The packages that are published. */
export const PACKAGES = ['packages', 'apps']
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(parent, name)))
  .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')) }))
  .filter(({ manifest }) => !manifest.private);

/** Runs a program and gives what it printed; rejects with all of it when it fails. */
export async function run(cwd, [program, ...args], env = process.env) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
