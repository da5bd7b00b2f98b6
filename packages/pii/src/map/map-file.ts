import { mkdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PdfxError } from '@pdfx/core';
import type { Sealed } from './encryption.ts';
import { checkMap, emptyMap, mergeMaps, type PiiMap } from './map.ts';

export interface MapFileOptions {
  /** A passphrase. With it, the file is encrypted. */
  key?: string;
}

const OWNER_ONLY = 0o600;
/** A lock that its holder has not renewed for two minutes is a dead run's. Another run is awaited for five. */
const LOCK = {
  realpath: false,
  stale: 120_000,
  update: 5_000,
  retries: { retries: 1500, minTimeout: 20, maxTimeout: 200, randomize: true },
  // The merge before each write finds any clash that a lost lock let in.
  onCompromised: () => {},
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown error';
const cannotWrite = (path: string, error: unknown): PdfxError =>
  new PdfxError('OUTPUT_FAILED', `The map file ${path} cannot be written (${codeOf(error)}).`);

function parse(json: string, path: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new PdfxError('INVALID_MAP', `${path} is not a pdfx redaction map.`);
  }
}

async function readIfPresent(path: string, { key }: MapFileOptions): Promise<PiiMap | undefined> {
  const bytes = await readFile(path).catch((error) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new PdfxError('FILE_UNREADABLE', `The map file ${path} cannot be read (${codeOf(error)}).`);
  });
  if (!bytes) return undefined;
  // An empty file is what mktemp leaves.
  let content = bytes.length > 0 ? parse(new TextDecoder().decode(bytes), path) : emptyMap();
  if ((content as Sealed | null)?.cipher) {
    if (!key) throw new PdfxError('INVALID_MAP', `The map file ${path} is encrypted, and no key was given.`);
    const { unseal } = await import('./encryption.ts');
    content = parse(unseal(content as Sealed, key), path);
  }
  checkMap(content);
  return content;
}

export async function readMapFile(path: string, options: MapFileOptions = {}): Promise<PiiMap> {
  const map = await readIfPresent(path, options);
  if (!map) throw new PdfxError('FILE_NOT_FOUND', `The map file ${path} does not exist.`);
  return map;
}

/** Where a link leads, so that the link stays and every path to one file takes the same lock. */
const targetOf = (path: string): Promise<string> => realpath(path).catch(() => path);

/** The old file stays until the whole of the new one is on the disk. */
async function store(path: string, map: PiiMap, { key }: MapFileOptions): Promise<void> {
  const content = key ? (await import('./encryption.ts')).seal(JSON.stringify(map), key) : map;
  const target = await targetOf(path);
  const draft = `${target}.${crypto.randomUUID()}.tmp`;
  try {
    await writeFile(draft, `${JSON.stringify(content, null, 2)}\n`, { mode: OWNER_ONLY, flag: 'wx', flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw cannotWrite(path, error);
  }
}

async function lockFile(path: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  try {
    await mkdir(dirname(path), { recursive: true });
    const target = await targetOf(path);
    // Only a lock that another run holds is worth waiting for.
    return await lock(target, { ...LOCK, retries: 0 }).catch((error) =>
      codeOf(error) === 'ELOCKED' ? lock(target, LOCK) : Promise.reject(error),
    );
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/**
 * Gives `extend` the file's map, or an empty one, and adds to the file what it returns.
 * Other runs wait meanwhile, so no two of them give out the same placeholder.
 */
export async function updateMapFile(
  path: string,
  extend: (map: PiiMap) => PiiMap | Promise<PiiMap>,
  options: MapFileOptions = {},
): Promise<PiiMap> {
  const release = await lockFile(path);
  try {
    const extended = await extend((await readIfPresent(path, options)) ?? emptyMap());
    checkMap(extended);
    const merged = mergeMaps((await readIfPresent(path, options)) ?? emptyMap(), extended);
    await store(path, merged, options);
    return merged;
  } finally {
    await release().catch(() => {});
  }
}

/** Adds a map to the file. It fails, and changes nothing, if the file has another value for one of its placeholders. */
export async function writeMapFile(path: string, map: PiiMap, options: MapFileOptions = {}): Promise<void> {
  await updateMapFile(path, () => map, options);
}
