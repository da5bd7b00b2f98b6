import { mkdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PdfxError } from '@pdfx/core';
import { writeWhole } from '@pdfx/core/internal';
import type { Sealed } from './encryption.ts';
import { checkMap, emptyMap, mergeMaps, type PiiMap } from './map.ts';

export interface MapFileOptions {
  /** A passphrase. With it, the file is encrypted. */
  key?: string;
  /** Called once if another run holds the file, before this one waits for it. */
  onWait?(): void;
}

const OWNER_ONLY = 0o600;
const PIECE_LENGTH = 2 ** 16;

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown error';
const cannotWrite = (path: string, error: unknown): PdfxError =>
  new PdfxError('OUTPUT_FAILED', `The map file ${path} cannot be written (${codeOf(error)}).`);

/** Read leniently, a map that an editor saved in another encoding would restore the wrong letters. */
function parse(bytes: Uint8Array, path: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    // The parser's message quotes the file.
    throw new PdfxError('INVALID_MAP', `${path} is not a pdfx redaction map: it is not valid JSON in UTF-8.`);
  }
}

async function readIfPresent(path: string, { key }: MapFileOptions): Promise<PiiMap | undefined> {
  const bytes = await readFile(path).catch((error) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new PdfxError('FILE_UNREADABLE', `The map file ${path} cannot be read (${codeOf(error)}).`);
  });
  if (!bytes) return undefined;
  // An empty file is what mktemp leaves.
  let content = bytes.length > 0 ? parse(bytes, path) : emptyMap();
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

/** The map as indented JSON, in pieces: as one string and its bytes, a large map would double the memory. */
function* jsonOf({ values, ...head }: PiiMap): Generator<string> {
  let piece = `${JSON.stringify(head, null, 2).slice(0, -'\n}'.length)},\n  "values": {`;
  let comma = '';
  for (const placeholder in values) {
    piece += `${comma}\n    ${JSON.stringify(placeholder)}: ${JSON.stringify(values[placeholder])}`;
    comma = ',';
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}\n  }\n}\n`;
}

async function store(path: string, map: PiiMap, { key }: MapFileOptions): Promise<void> {
  const sealed = key && (await import('./encryption.ts')).seal(JSON.stringify(map), key);
  const content = sealed ? `${JSON.stringify(sealed, null, 2)}\n` : jsonOf(map);
  await writeWhole(path, content, { mode: OWNER_ONLY, flush: true }).catch((error) => {
    throw cannotWrite(path, error);
  });
}

async function lockFile(path: string, { onWait }: MapFileOptions): Promise<() => Promise<void>> {
  const { takeLock } = await import('./lock.ts');
  try {
    await mkdir(dirname(path), { recursive: true });
    return await takeLock(await targetOf(path), onWait);
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw cannotWrite(path, error);
    throw new PdfxError('OUTPUT_FAILED', `Another run still holds the map file ${path}. Try again when it has ended.`);
  }
}

/** It differs whenever the file was written or replaced. */
const revisionOf = (path: string): Promise<string | undefined> =>
  stat(path, { bigint: true }).then(
    ({ ino, size, mtimeNs }) => `${ino} ${size} ${mtimeNs}`,
    () => undefined,
  );

/**
 * Gives `extend` the file's map, or an empty one, and adds to the file what it returns.
 * Other runs wait meanwhile, so no two of them give out the same placeholder.
 */
export async function updateMapFile(
  path: string,
  extend: (map: PiiMap) => PiiMap | Promise<PiiMap>,
  options: MapFileOptions = {},
): Promise<PiiMap> {
  const release = await lockFile(path, options);
  try {
    const revision = await revisionOf(path);
    const stored = (await readIfPresent(path, options)) ?? emptyMap();
    const extended = await extend({ ...stored, values: { ...stored.values } });
    checkMap(extended);
    // A run that took this one for dead may have written meanwhile.
    const latest = revision === (await revisionOf(path)) ? stored : await readIfPresent(path, options);
    const merged = mergeMaps(latest ?? stored, extended);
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
