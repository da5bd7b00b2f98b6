// Fails when a package depends on more of the workspace than the architecture allows, or imports what it does not declare.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';

const STAGES = [
  'abstract',
  'compare',
  'core',
  'languages',
  'words',
  'text-layer',
  'ocr-tesseract',
  'ocr-mistral',
  'layout',
  'tables',
  'pii',
  'structure',
  'formats',
  'pdf-copy',
];
const ALLOWED = {
  core: [],
  languages: [],
  words: [],
  'text-layer': ['core', 'words'],
  'ocr-tesseract': ['core'],
  'ocr-mistral': ['core'],
  layout: ['core', 'languages', 'words'],
  tables: ['core', 'languages', 'layout'],
  pii: ['core', 'languages', 'words'],
  structure: ['core', 'languages'],
  formats: ['core', 'languages'],
  abstract: ['core', 'languages', 'structure'],
  'pdf-copy': ['core', 'languages', 'formats'],
  compare: ['core', 'languages', 'structure'],
  extract: STAGES,
  plugin: [],
  cli: ['core', 'extract'],
  server: ['core', 'formats', 'extract'],
  bench: ['extract', 'fixtures', 'plugin'],
  eval: [],
  acceptance: [],
  fixtures: [],
};
/** Packages that must install nothing at all from outside the workspace. */
const STANDALONE = ['core', 'languages', 'structure', 'plugin'];

function importsOf(folder) {
  if (!existsSync(join(folder, 'src'))) return [];
  const sources = readdirSync(join(folder, 'src'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  return sources.flatMap((file) => {
    const source = readFileSync(join(folder, 'src', file), 'utf8');
    return [...source.matchAll(/(?:\bfrom |\bimport\()'((?:@[\w.-]+\/)?\w[\w.:-]*)[^']*'[;)]/g)].map(
      (match) => match[1],
    );
  });
}

function faultsOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const name = manifest.name.replace('@pdfx/', '');
  if (!ALLOWED[name]) return [`${manifest.name} is not in the package graph`];
  const installed = Object.keys({
    ...manifest.dependencies,
    ...manifest.peerDependencies,
    ...manifest.optionalDependencies,
  });
  const mayInstall = (dependency) =>
    dependency.startsWith('@pdfx/') ? ALLOWED[name].includes(dependency.slice(6)) : !STANDALONE.includes(name);
  // A development dependency that the source imports is bundled.
  const bundled = Object.keys(manifest.devDependencies ?? {}).filter(
    (d) => name === 'plugin' || !d.startsWith('@pdfx/'),
  );
  const mayImport = (module) => isBuiltin(module) || installed.includes(module) || bundled.includes(module);
  return [
    ...installed.filter((d) => !mayInstall(d)).map((d) => `${manifest.name} may not depend on ${d}`),
    ...importsOf(folder)
      .filter((module) => !mayImport(module))
      .map((module) => `${manifest.name} may not import ${module}`),
  ];
}

const folders = ['packages', 'apps'].flatMap((root) => readdirSync(root).map((name) => join(root, name)));
const faults = new Set(folders.flatMap(faultsOf));
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
