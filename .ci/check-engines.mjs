// Fails when a package that users install with ours does not allow the oldest Node that we promise.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import semver from 'semver';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const oldest = semver.minVersion(manifestOf('.').engines.node);
const seen = new Set();

/** Nothing for an optional dependency that is for another platform. */
function folderOf(name, from) {
  const homes = createRequire(join(from, 'package.json')).resolve.paths('a-package');
  const found = homes.map((home) => join(home, name)).find(existsSync);
  return found ? [realpathSync(found)] : [];
}

function faultsOf(folder, path) {
  if (seen.has(folder)) return [];
  seen.add(folder);
  const { name, version, engines, dependencies, optionalDependencies } = manifestOf(folder);
  const here = [...path, name];
  const allowed = semver.satisfies(oldest, engines?.node ?? '*');
  return [
    ...(allowed ? [] : [`${here.join(' > ')} ${version} needs Node ${engines.node}, and we promise ${oldest}`]),
    ...Object.keys({ ...dependencies, ...optionalDependencies })
      .flatMap((dependency) => folderOf(dependency, folder))
      .flatMap((dependency) => faultsOf(dependency, here)),
  ];
}

const folders = ['packages', 'apps'].flatMap((root) => readdirSync(root).map((name) => realpathSync(join(root, name))));
const faults = folders.filter((folder) => !manifestOf(folder).private).flatMap((folder) => faultsOf(folder, []));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
