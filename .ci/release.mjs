// Publishes every package to the registry that the user names. There is no default, so nothing goes public by accident.
import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

const { values } = parseArgs({ options: { registry: { type: 'string' } } });
const named = values.registry ?? execSync('npm config get @pdfx:registry', { encoding: 'utf8' }).trim();
const registry = URL.parse(named);
if (!registry?.protocol.startsWith('http')) {
  console.error('No registry is named. Pass "-- --registry URL", or set @pdfx:registry in your .npmrc.');
  process.exit(2);
}

// A scope's registry outranks --registry, so the scope's is the one to set.
const env = { ...process.env, npm_config_registry: registry.href, 'npm_config_@pdfx:registry': registry.href };
const run = (command, options) => execSync(command, { stdio: 'inherit', ...options });

run('node .ci/setup.mjs');
if (readdirSync('.changeset').some((file) => file.endsWith('.md'))) {
  run('changeset version');
  console.error('Versions and changelogs were updated: commit them.');
}
// Afresh: some packages build their version in, and a build from the cache leaves older files in place.
run('turbo run build --force --output-logs=errors-only');
run(`pnpm --recursive publish --no-git-checks "--@pdfx:registry=${registry.href}"`, { env });
