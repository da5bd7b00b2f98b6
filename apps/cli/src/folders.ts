import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';

/** Paths are bytes here, since a name from an older system need not be UTF-8. */
export interface FolderContents {
  files: Buffer[];
  unreadable: { path: Buffer; code: string | undefined }[];
}

const DOT = 0x2e;

export function statsOf(path: string | Buffer): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading it as a file gives the error that names the cause.
    return undefined;
  }
}

const within = (folder: Buffer, name: Buffer): Buffer => Buffer.concat([folder, Buffer.from(sep), name]);

/**
 * The files of a folder, to any depth, apart from hidden ones such as the `._a.pdf` that macOS leaves on other disks.
 * Linked folders come last, and only where they lead somewhere new.
 */
export function walkFolder(root: Buffer, { followLinks }: { followLinks: boolean }): FolderContents {
  const contents: FolderContents = { files: [], unreadable: [] };
  const seen = new Set<string>();
  const starts = [root];

  function walk(folder: Buffer): void {
    try {
      const real = realpathSync.native(folder, 'latin1');
      if (seen.has(real)) return;
      seen.add(real);
      const entries = readdirSync(folder, { withFileTypes: true, encoding: 'buffer' });
      for (const entry of entries.filter(({ name }) => name[0] !== DOT).sort((a, b) => a.name.compare(b.name))) {
        const path = within(folder, entry.name);
        if (entry.isDirectory()) walk(path);
        else if (!entry.isSymbolicLink() || !statsOf(path)?.isDirectory()) contents.files.push(path);
        else if (followLinks) starts.push(path);
      }
    } catch (error) {
      contents.unreadable.push({ path: folder, code: (error as NodeJS.ErrnoException).code });
    }
  }

  for (const start of starts) walk(start);
  return contents;
}

function namesIn(folder: Buffer): Buffer[] {
  try {
    return readdirSync(folder, { encoding: 'buffer' });
  } catch {
    return [];
  }
}

/** Node gives U+FFFD for the bytes of an argument that are not UTF-8. These are the paths that read so. */
export function pathsReading(text: string): Buffer[] {
  if (!text.includes('\uFFFD') || statsOf(text)) return [Buffer.from(text)];
  const found = pathsReading(dirname(text)).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => name.toString() === basename(text))
      .map((name) => within(folder, name)),
  );
  return found.length > 0 ? found : [Buffer.from(text)];
}
