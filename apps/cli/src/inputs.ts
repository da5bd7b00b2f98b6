import { readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join, parse, relative, resolve } from 'node:path';
import { isRemote, PdfxError, type Source } from '@pdfx/extract';
import { usageError } from './report.ts';

export interface Input {
  /** For messages. A URL is named without its password and query. */
  name: string;
  source: Source;
  /** Set for a file. */
  path?: string;
  /** In bytes, for a file that exists. */
  size?: number;
  /** Its output's path within `--out`, without the extension. No two inputs have the same. */
  stem: string;
  /** Why it cannot be read, where that is known already. */
  error?: PdfxError;
}

/** What is read from a folder. */
export const DOCUMENTS: RegExp = /\.(pdf|png|jpe?g)$/i;

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading it as a file gives the error that names the cause.
    return undefined;
  }
}

function fileInput(path: string, outputPath: string): Input {
  const { dir, name } = parse(outputPath);
  return { name: path, source: path, path, size: statsOf(path)?.size, stem: join(dir, name) };
}

/** Hidden files, such as the `._a.pdf` that macOS leaves on other disks, are passed over. */
function folderInputs(root: string, extensions: RegExp, folder = root): Input[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
    return entries
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return folderInputs(root, extensions, path);
        return extensions.test(entry.name) ? [fileInput(path, relative(root, path))] : [];
      });
  } catch (error) {
    const message = `The folder cannot be read (${(error as NodeJS.ErrnoException).code}).`;
    return [{ ...fileInput(folder, basename(folder)), error: new PdfxError('FILE_UNREADABLE', message) }];
  }
}

function urlInput(argument: string): Input {
  const url = URL.parse(argument);
  if (!url) throw usageError('One of the URLs is not valid.');
  const stem = parse(url.pathname).name.replace(/[^\w.%-]|^\./g, '_') || 'download';
  return { name: url.origin + url.pathname, source: url, stem };
}

function inputsOf(argument: string, extensions: RegExp): Input[] {
  if (argument === '-') return [{ name: 'standard input', source: process.stdin, stem: 'stdin' }];
  if (isRemote(argument)) return [urlInput(argument)];
  if (!statsOf(argument)?.isDirectory()) return [fileInput(argument, basename(argument))];
  const found = folderInputs(argument, extensions);
  const error = new PdfxError('FILE_NOT_FOUND', 'The folder holds no file to read.');
  return found.length > 0 ? found : [{ ...fileInput(argument, basename(argument)), error }];
}

/** Some file systems ignore case and Unicode composition. */
const fileSystemKey = (stem: string): string => stem.normalize().toLowerCase();

/** The first input to want a name keeps it; the next get `-2`, `-3`, skipping names that others want. */
function withDistinctStems(inputs: readonly Input[]): Input[] {
  const wanted = new Set(inputs.map(({ stem }) => fileSystemKey(stem)));
  const lastNumbers = new Map<string, number>();
  return inputs.map((input) => {
    const key = fileSystemKey(input.stem);
    let number = (lastNumbers.get(key) ?? 0) + 1;
    while (number > 1 && wanted.has(`${key}-${number}`)) number++;
    lastNumbers.set(key, number);
    return number === 1 ? input : { ...input, stem: `${input.stem}-${number}` };
  });
}

/** Files, the files of folders that match `extensions`, URLs and `-`, each once. */
export function findInputs(args: readonly string[], extensions: RegExp): Input[] {
  const seen = new Set<string>();
  const isNew = ({ path, source, name }: Input): boolean => {
    const identity = path === undefined ? (source instanceof URL ? source.href : name) : resolve(path);
    return !seen.has(identity) && Boolean(seen.add(identity));
  };
  return withDistinctStems(args.flatMap((argument) => inputsOf(argument, extensions)).filter(isNew));
}
