/** Writes the licence of every library in the bundle, and the NOTICE of each workspace package that has one. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'tsdown';

const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const WORKSPACE_FOLDER = /^.*(?=\/dist\/)/;

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(read(folder, 'package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const body = texts.map((file) => read(folder, file)).join('\n\n') || `By ${author?.name ?? author}.`;
  return `${name} ${version} (${license ?? 'see below'})\n\n${body}`;
}

function noticesFor(module: string): string[] {
  const library = LIBRARY_FOLDER.exec(module)?.[0];
  if (library) return [noticeOf(library)];
  const workspace = WORKSPACE_FOLDER.exec(module)?.[0];
  return workspace && existsSync(join(workspace, 'NOTICE')) ? [read(workspace, 'NOTICE')] : [];
}

export const noticesPlugin = (fileName: string, intro: string): Rolldown.Plugin => ({
  name: 'notices',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const notices = new Set(modules.filter(existsSync).flatMap((module) => noticesFor(module.replaceAll('\\', '/'))));
    this.emitFile({
      type: 'asset',
      fileName,
      source: `${[intro, ...[...notices].sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`,
    });
  },
});
