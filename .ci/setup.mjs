// Installs and builds what is missing. It prints to standard error only, so that `npm start` prints just the document.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

function run(command, stdio) {
  const PATH = resolve('node_modules/.bin') + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: '1' };
  const { status, stdout, stderr } = spawnSync(command, { shell: true, stdio, env, encoding: 'utf8' });
  if (status === 0) return;
  console.error(`${stdout ?? ''}${stderr ?? ''}Failed: ${command}`);
  process.exit(1);
}

// pnpm keeps a copy of the lockfile that it last installed.
if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  run(`npx --yes ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false`, ['ignore', 2, 2]);
}
run('turbo run build --output-logs=errors-only', ['ignore', 'pipe', 'pipe']);
