import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';

interface Compiled {
  entry: string;
  tag: number;
  stamp: Buffer;
  script: Script;
  /** Of the entry that it was compiled with; 0 without one. */
  bytes: number;
}

const compiled: Compiled[] = [];

/** An entry holds the functions that have run. One with this many times the bytes is worth writing in its place. */
const WORTHWHILE_GROWTH = 1.02;

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'pdfx');
}

/** V8 checks only the length of the source, so an entry starts with what tells one state of its file from another. */
function stampOf(file: string): Buffer {
  const { ino, size, mtimeMs } = statSync(file);
  return Buffer.from(new Float64Array([ino, size, mtimeMs]).buffer);
}

function read(entry: string, stamp: Buffer): Buffer | undefined {
  // It is code: what another user wrote is not run.
  if (statSync(entry).uid !== (process.getuid?.() ?? 0)) return undefined;
  const bytes = readFileSync(entry);
  return stamp.equals(bytes.subarray(0, stamp.length)) ? bytes.subarray(stamp.length) : undefined;
}

function write(entry: string, bytes: Buffer): void {
  const partial = `${entry}.${Math.random().toString(36).slice(2)}`;
  mkdirSync(dirname(entry), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(partial, bytes);
    renameSync(partial, entry);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** A cache that cannot be read or written only costs time. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether all that has been compiled so far came from the cache, if there is one. */
export const isAllCached = (): boolean => compiled.every(({ bytes }) => bytes > 0);

/** Compiles a file's source with the bytecode that an earlier run left. */
export function compileWithCache(file: string, source: string): Script {
  // The tag covers V8's version and flags.
  const tag = cachedDataVersionTag();
  const entry = process.env.NODE_DISABLE_COMPILE_CACHE
    ? undefined
    : ifPossible(() => join(cacheFolder(), `${basename(file)}.${tag}`));
  const stamp = stampOf(file);
  const cachedData = entry ? ifPossible(() => read(entry, stamp)) : undefined;
  const script = new Script(source, { filename: file, cachedData });
  const bytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
  if (entry) compiled.push({ entry, tag, stamp, script, bytes });
  return script;
}

/**
 * Called after the work, by when the functions that a run needs have been compiled. It writes the entries that are
 * missing, and when `thorough`, which takes milliseconds, those that lack functions.
 */
export function saveCaches(thorough = false): void {
  for (const file of compiled) {
    if ((file.bytes > 0 && !thorough) || file.tag !== cachedDataVersionTag()) continue;
    const data = file.script.createCachedData();
    if (data.length > WORTHWHILE_GROWTH * file.bytes)
      ifPossible(() => write(file.entry, Buffer.concat([file.stamp, data])));
    file.bytes = data.length;
  }
}
