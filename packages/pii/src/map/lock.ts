import fs, { type NoParamCallback, type Stats } from 'node:fs';
import { hostname } from 'node:os';
import { lock } from 'proper-lockfile';

const LOCK = {
  realpath: false,
  /** In milliseconds. A run on another machine is taken for dead when it has not renewed its lock for so long. */
  stale: 120_000,
  update: 5_000,
  // The merge before each write finds any clash that a lost lock let in.
  onCompromised: () => {},
};
/** About five minutes in all. */
const RETRIES = { retries: 1500, minTimeout: 20, maxTimeout: 200, randomize: true };

function hasEnded(holder: string): boolean {
  const [pid, host] = holder.split('@');
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** The library's lock is an empty folder. This makes it a file that names its holder, and is stale once that has ended. */
const NAMING_THE_HOLDER = {
  ...fs,
  mkdir: (path: string, done: NoParamCallback) =>
    fs.writeFile(path, `${process.pid}@${hostname()}`, { flag: 'wx' }, done),
  rmdir: (path: string, done: NoParamCallback) => fs.rm(path, { recursive: true }, done),
  rmdirSync: (path: string) => fs.rmSync(path),
  stat: (path: string, done: (error: Error | null, stats: Pick<Stats, 'mtime'>) => void) =>
    fs.readFile(path, 'utf8', (_, holder = '') =>
      hasEnded(holder) ? done(null, { mtime: new Date(0) }) : fs.stat(path, done),
    ),
};

// Node ignores the signal of a file-size limit, and the write fails. The library's handler dies of it if it is the only one.
process.on('SIGXFSZ', () => {});

/** Gives the function that lets go. Fails with `ELOCKED` when another run does not. */
export async function takeLock(path: string, onWait?: () => void): Promise<() => Promise<void>> {
  const options = { ...LOCK, fs: NAMING_THE_HOLDER };
  try {
    return await lock(path, options);
  } catch (error) {
    // Only a lock that another run holds is worth waiting for.
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    onWait?.();
    return lock(path, { ...options, retries: RETRIES });
  }
}
