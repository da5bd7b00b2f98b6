import { createRequire, Module } from 'node:module';
import { pathToFileURL } from 'node:url';

/** A route lists the packages through which one is reached from this one. See `scripts/in-place.ts`. */
type Route = readonly string[];

export interface Homes {
  /** Stands for `import.meta.url` in bundled code. */
  url(route: Route): string;
  /** Stands for `import()` of what is not bundled. */
  import(route: Route, name: string): Promise<unknown>;
  /** Stands for `require()` of a data file. */
  require(route: Route, name: string): unknown;
  /** Stands for the file that the threads of an extractor run. */
  thread(): URL;
}

/** Only code that is compiled as that file resolves a name as the file itself would. */
function importerAt(file: string): (name: string) => Promise<unknown> {
  const module = new Module(file) as Module & { _compile(source: string, file: string): void };
  module._compile('module.exports = (name) => import(name);', file);
  return module.exports;
}

export function homesFrom(start: string): Homes {
  const fileOf = (route: Route): string => route.reduce((from, name) => createRequire(from).resolve(name), start);
  return {
    url: (route) => pathToFileURL(fileOf(route)).href,
    import: async (route, name) => importerAt(fileOf(route))(name),
    require: (route, name) => createRequire(fileOf(route))(name),
    thread: () => pathToFileURL(start),
  };
}
