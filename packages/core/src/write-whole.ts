export interface WriteOptions {
  /** By default a file that is replaced keeps its permissions. */
  mode?: number;
  /** Waits for the disk, so that the file also survives a power cut. */
  flush?: boolean;
}

/** In characters: with its ending, a draft's name stays under the 255 bytes that file systems allow. */
const DRAFT_NAME_LENGTH = 64;

/**
 * Writes a file whole or not at all: the old one stays until all of the new one is written. A link stays a link.
 * The libraries for this write once and ignore the count, so on a disk that fills they keep a cut file.
 */
export async function writeWhole(
  path: string,
  content: string | Uint8Array | Iterable<string> | AsyncIterable<Uint8Array>,
  { mode, flush = false }: WriteOptions = {},
): Promise<void> {
  // Not imported, so that core loads in a browser.
  const { chmod, realpath, rename, rm, stat, writeFile } = process.getBuiltinModule('node:fs/promises');
  const { basename, dirname, join } = process.getBuiltinModule('node:path');
  const old = await stat(path).catch(() => undefined);
  const target = old ? await realpath(path) : path;
  // The name need not be secret: `wx` refuses one that is taken.
  const mark = Math.random().toString(36).slice(2);
  const draft = join(dirname(target), `${basename(target).slice(0, DRAFT_NAME_LENGTH)}.${mark}.partial`);
  const permissions = mode ?? old?.mode;
  try {
    await writeFile(draft, content, { mode: permissions, flag: 'wx', flush });
    // The umask may have narrowed them. Some network drives refuse any change.
    if (old && mode === undefined) await chmod(draft, old.mode).catch(() => {});
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
}
