/** Bundled code still finds its data files, and most of what it loads on demand, in the package that it came from. */
import { readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import type { Rolldown } from 'tsdown';

const BUILT_IN_WORKSPACE = /^(.*\/packages\/[^/]+)\/(?:dist|data)\//;
/** As `data/index.cjs` of a package loads its lists. */
const DATA_REQUIRE = /\brequire\('\.\/(?=\w+\.json')/g;
/** With the name, unless that is a variable. */
const DYNAMIC_IMPORT = /(?<![\w.]|typeof )import\((?:\s*\/\*.*?\*\/)?\s*(?:["']([^"']+)["']|(?=\w))/g;
const WORKER_FILE = /import\.meta\.url \? new URL\("\.\/pdfx-worker\.mjs", import\.meta\.url\) : void 0/;
/** In characters: a larger module that imports nothing is a word list or a model. */
const LEAST_DATA = 50_000;
/** These hold a model, or native code. */
const HEAVY_PACKAGES = ['@pdfx/abstract', '@pdfx/pdf-copy'];
const STATIC_IMPORT = /^import .*"([^"]+)";$/gm;

/** The packages through which each of ours is reached from this one, by its folder. */
function routesFrom(start: string): Map<string, string[]> {
  const routes = new Map<string, string[]>([[start, []]]);
  for (const [folder, route] of routes) {
    const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const name of Object.keys(dependencies).filter((name) => name.startsWith('@pdfx/'))) {
      const found = realpathSync(join(folder, 'node_modules', name)).replaceAll('\\', '/');
      if (!routes.has(found)) routes.set(found, [...route, name]);
    }
  }
  return routes;
}

function reachesHeavyPackage(file: string, seen = new Set<string>()): boolean {
  if (seen.has(file)) return false;
  seen.add(file);
  return [...readFileSync(file, 'utf8').matchAll(STATIC_IMPORT)].some(
    ([, name]) =>
      HEAVY_PACKAGES.includes(name!) || (name![0] === '.' && reachesHeavyPackage(join(dirname(file), name!), seen)),
  );
}

/** Another package and data stay where they are. A package's own code may share state with the rest of it. */
async function staysInPlace(context: Rolldown.PluginContext, name: string, importer: string): Promise<boolean> {
  if (!/^[.#]/.test(name)) return !isBuiltin(name);
  const file = (await context.resolve(name, importer))!.id;
  const source = readFileSync(file, 'utf8');
  return (source.length >= LEAST_DATA && !/^import /m.test(source)) || reachesHeavyPackage(file);
}

/** `homes` is given to each file of the bundle by `src/start`. */
export function inPlace(): Rolldown.Plugin {
  const routes = routesFrom(process.cwd());
  return {
    name: 'in-place',
    load(id) {
      if (id.endsWith('.node')) this.error(`Native code cannot be bundled: import ${id} on demand.`);
    },
    async transform(code, id) {
      const path = id.replaceAll('\\', '/');
      if (path.includes('/node_modules/')) return undefined;
      const route = JSON.stringify(routes.get(BUILT_IN_WORKSPACE.exec(path)?.[1] ?? '') ?? []);
      const staying = new Set<string | undefined>([undefined]);
      for (const [, name] of code.matchAll(DYNAMIC_IMPORT))
        if (name && (await staysInPlace(this, name, id))) staying.add(name);
      return code
        .replace(DYNAMIC_IMPORT, (call, name) =>
          staying.has(name) ? `homes.import(${route}, ${name ? `"${name}"` : ''}` : call,
        )
        .replace(DATA_REQUIRE, `homes.require(${route}, '../data/`)
        .replace(WORKER_FILE, 'homes.thread()')
        .replaceAll('import.meta.url', `homes.url(${route})`);
    },
  };
}
