import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGES, ROOT } from './repository.ts';

const read = (...path) => (existsSync(join(ROOT, ...path)) ? readFileSync(join(ROOT, ...path), 'utf8') : '');
const builtFiles = (folder) => readdirSync(join(ROOT, folder, 'dist'), { recursive: true });

/** With the licences that stand beside the files that a build copies. */
function noticeOf(folder) {
  const copied = builtFiles(folder).filter((file) => /(NOTICE|LICEN[CS]E)[^/]*$/.test(file));
  return [read(folder, 'NOTICE'), ...copied.map((file) => read(folder, 'dist', file))].join('\n');
}

/** Words that only the text of each licence has. */
const LICENCE_TEXTS = {
  'Apache-2.0': 'TERMS AND CONDITIONS FOR USE, REPRODUCTION',
  'BSD-3-Clause': 'endorse or promote',
  ISC: 'Permission to use, copy, modify, and/or distribute',
  'OFL-1.1': 'SIL OPEN FONT LICENSE',
  'CC-BY-4.0': 'Creative Commons Attribution 4.0 International Public License',
  'CC-BY-SA-4.0': 'Creative Commons Attribution-ShareAlike 4.0 International Public License',
};

/** The libraries in a package's build, by the marks that the bundler leaves. */
function bundledIn(folder) {
  const files = builtFiles(folder).filter((file) => /\.[cm]?js$/.test(file));
  const marks = files.flatMap((file) => [
    ...read(folder, 'dist', file).matchAll(/^\/\/#region .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm),
  ]);
  return [...new Set(marks.map(([, library]) => library))].filter((library) => !library.startsWith('@pdfx/'));
}

const cases = PACKAGES.map(({ folder, manifest }) => [manifest.name, folder, manifest]);

test.each(cases)('the notice of %s names each library that it bundles', (_, folder) => {
  expect(bundledIn(folder).filter((library) => !noticeOf(folder).includes(library))).toEqual([]);
});

test.each(cases)('%s declares the licences whose texts its notice has, and no others', (_, folder, manifest) => {
  const notice = noticeOf(folder).replace(/\s+/g, ' ').toLowerCase();
  const carried = Object.keys(LICENCE_TEXTS).filter((id) => notice.includes(LICENCE_TEXTS[id].toLowerCase()));
  expect(Object.keys(LICENCE_TEXTS).filter((id) => manifest.license.split(/[ ()]/).includes(id))).toEqual(carried);
  if (read(folder, 'NOTICE')) expect(manifest.files).toContain('NOTICE');
});
