import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { scanPdf, scanSheet } from '@pdfx/fixtures/scan';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CONTRACT, PACKAGES, ROOT, run as runWith } from '../test/repository.ts';
import { startRegistry } from './registry.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pdfx-packaging-'));
const [checkout, tarballs] = [join(scratch, 'checkout'), join(scratch, 'tarballs')];
const registry = await startRegistry(scratch);
const tool = (name) => join(ROOT, 'apps/acceptance/node_modules/.bin', name);

// What npm and vitest set for this run would not be set for a user.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_(user_agent|local_prefix)|NODE_(PATH|ENV))/.test(name),
  ),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');
const run = (cwd, command) => runWith(cwd, command, env);

const scanOf = (text) => scanPdf(scanSheet((pen) => pen.write([text], 40, 100)));

/** An empty project outside the checkout, with these packages installed. */
async function project(packages, files = {}) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  for (const [name, content] of Object.entries({ 'package.json': '{ "type": "module" }', ...files }))
    writeFileSync(join(folder, name), content);
  copyFileSync(CONTRACT, join(folder, 'contract.pdf'));
  if (packages[0].startsWith('@pdfx')) registry.useIn(folder);
  await run(folder, ['npm', 'install', '--engine-strict', '--no-audit', '--no-fund', '--prefer-offline', ...packages]);
  return folder;
}

const installedIn = (folder) => readdirSync(join(folder, 'node_modules'));
const isTesseract = (name) => name.includes('tesseract');

beforeAll(async () => {
  const tracked = (await run(ROOT, ['git', 'ls-files', '-co', '--exclude-standard'])).trim().split('\n');
  for (const file of tracked.filter((path) => existsSync(join(ROOT, path))))
    cpSync(join(ROOT, file), join(checkout, file));
  const commit =
    'git init -qb main && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy';
  await run(checkout, ['bash', '-c', commit]);
  registry.signIn(checkout);
  await run(checkout, ['npm', 'run', 'release', '--', '--registry', registry.url]);
  mkdirSync(tarballs);
  await run(tarballs, [
    'npm',
    'pack',
    `--@pdfx:registry=${registry.url}`,
    ...PACKAGES.map(({ manifest }) => manifest.name),
  ]);
});

afterAll(() => {
  registry.close();
  rmSync(scratch, { recursive: true });
});

test('publishing refuses to run when no registry is named', async () => {
  await expect(run(checkout, ['npm', 'run', 'release'])).rejects.toThrow('No registry is named');
});

test.each(PACKAGES.map(({ manifest }) => manifest.name))(
  '%s has its papers, and passes publint and attw',
  async (name) => {
    const prefix = new RegExp(`^pdfx-${name.slice('@pdfx/'.length)}-\\d`);
    const tarball = readdirSync(tarballs).find((file) => prefix.test(file));
    const files = (await run(tarballs, ['tar', 'tzf', tarball])).split('\n');
    expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']));
    await run(tarballs, [tool('publint'), 'run', tarball, '--strict']);
    await run(tarballs, [tool('attw'), tarball, '--profile', 'esm-only']);
  },
);

test('@pdfx/structure installs alone, and works by import, by require and from TypeScript', async () => {
  const use = "console.log(cite(detectStructure('1. Term\\n\\nOne year.\\f2. Fees\\n\\nNone.').clauses[1]));";
  const imported = `import { cite, detectStructure } from '@pdfx/structure';\n${use}`;
  const folder = await project(['@pdfx/structure'], {
    'a.mjs': imported,
    'b.cjs': `const { cite, detectStructure } = require('@pdfx/structure');\n${use}`,
    'c.ts': `${imported}\n// @ts-expect-error\nexport const misuse = () => detectStructure(1);`,
  });
  const installed = readdirSync(join(folder, 'node_modules'), { recursive: true });
  expect(installed.filter((path) => path.endsWith('package.json')).sort()).toEqual([
    '@pdfx/core/package.json',
    '@pdfx/languages/package.json',
    '@pdfx/structure/package.json',
  ]);
  expect(installed.reduce((bytes, path) => bytes + statSync(join(folder, 'node_modules', path)).size, 0)).toBeLessThan(
    1e6,
  );
  await run(folder, [join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'c.ts']);
  for (const script of ['a.mjs', 'b.cjs', 'c.js'])
    expect(await run(folder, ['node', script])).toBe('Clause 2 (p. 2)\n');
});

test('@pdfx/cli reads a text PDF and a scan with no network, and writes nothing', async () => {
  const folder = await project(['@pdfx/cli'], { 'scan.pdf': await scanOf('The tenant shall keep the garden tidy.') });
  expect(installedIn(folder).filter(isTesseract)).toContain('tesseract.js-core');
  const before = readdirSync(folder);
  // A new network namespace has no way out.
  const offline = process.platform === 'linux' ? ['unshare', '--map-root-user', '--net'] : [];
  const printed = await run(folder, [...offline, 'node_modules/.bin/pdfx', 'contract.pdf', 'scan.pdf']);
  expect(printed).toMatch(/## 5\. Termination.*keep the garden tidy/s);
  expect(readdirSync(folder)).toEqual(before);
});

test('a pipeline can be composed with another OCR backend, and without Tesseract', async () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { createPipeline } from '@pdfx/core';
    import { createLayout } from '@pdfx/layout';
    import { createMistralOcr } from '@pdfx/ocr-mistral';
    import { createReader } from '@pdfx/text-layer';
    const ocr = createMistralOcr({ apiKey: 'test', baseUrl: process.argv[2] });
    const { pages } = await createPipeline({ reader: createReader(), layout: createLayout(), ocr }).run(readFileSync('scan.pdf'));
    console.log(pages[0].source, pages[0].text);`;
  const packages = ['core', 'layout', 'text-layer', 'ocr-mistral'].map((name) => `@pdfx/${name}`);
  const folder = await project(packages, { 'compose.js': script, 'scan.pdf': await scanOf('The rent is due.') });
  const mistral = await serveMistral(() => mistralPages('The rent is due.'));
  expect(await run(folder, ['node', 'compose.js', mistral.url]).finally(mistral.close)).toBe(
    'mistral The rent is due.\n',
  );
  expect(installedIn(folder).filter(isTesseract)).toEqual([]);
});

test.each(['esm', 'cjs'])("@pdfx/extract's text path runs from an esbuild bundle (%s)", async (format) => {
  const main = `import { extract } from '@pdfx/extract';
    extract(process.argv[2], { isolate: false, pii: 'redact' }).then((result) => console.log(result.pages[1].text));`;
  const folder = await project(['@pdfx/extract'], { 'main.js': main });
  const outfile = join(mkdtempSync(join(scratch, 'bundle-')), format === 'esm' ? 'main.mjs' : 'main.cjs');
  await build({
    entryPoints: [join(folder, 'main.js')],
    bundle: true,
    platform: 'node',
    format,
    outfile,
    logLevel: 'error',
  });
  expect(await run(scratch, ['node', outfile, CONTRACT])).toMatch(/5\. Termination.*\[PERSON_1\]/s);
});

test('the packed tarballs give a working pdfx, and every package loads by require', async () => {
  const folder = await project(readdirSync(tarballs).map((file) => join(tarballs, file)));
  expect(await run(folder, ['node_modules/.bin/pdfx', 'contract.pdf'])).toContain('## 5. Termination');
  for (const { manifest } of PACKAGES)
    await run(folder, ['node', '--input-type=commonjs', '-e', `require('${manifest.name}')`]);
});

test('a git URL gives a working pdfx', async () => {
  const folder = await project([`git+file://${checkout}`], {
    'scan.pdf': await scanOf('The tenant shall keep the garden tidy.'),
  });
  expect(await run(folder, ['node_modules/.bin/pdfx', 'contract.pdf', 'scan.pdf'])).toMatch(
    /## 5\. Termination.*keep the garden tidy/s,
  );
});
