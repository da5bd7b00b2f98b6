import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, extname, isAbsolute, join, normalize, parse, relative, sep } from 'node:path';
import { isRemote, PdfxError, type Source } from '@pdfx/extract';
import { pathsReading, statsOf, walkFolder } from './folders.ts';
import { say, usageError } from './report.ts';

export interface Input {
  /** For messages. A URL is named without its password and query. */
  name: string;
  source: Source;
  /** Set for a file. */
  path?: string;
  /** The same path as the file system has it, which need not be UTF-8. */
  rawPath?: Buffer;
  /** In bytes, for a file that exists. */
  size?: number;
  /** Its output's path within `--out`, without the extension. No two inputs have the same. */
  stem: string;
  /** The stem that it would have had if no other input wanted it. */
  wantedStem?: string;
  /** Why it cannot be read, where that is known already. */
  error?: PdfxError;
}

/** What is read from a folder. */
export const DOCUMENTS: RegExp = /\.(pdf|png|jpe?g|tiff?)$/i;

const MOST_KINDS_NAMED = 5;
const WILDCARDS = /([*?]+)/;

/** The library takes a path as text, so a file whose path is not UTF-8 goes to it as a stream. */
const streamOf = (path: Buffer): Source => ({
  async *[Symbol.asyncIterator]() {
    try {
      yield* createReadStream(path);
    } catch (error) {
      throw new PdfxError('FILE_UNREADABLE', `The file cannot be read (${(error as NodeJS.ErrnoException).code}).`);
    }
  },
});

/** Its output has the place that it has within `root`, or else its name alone. */
export function fileInput(rawPath: Buffer, root?: string): Input {
  const path = normalize(rawPath.toString());
  const { dir, name } = parse(root === undefined ? basename(path) : relative(root, path));
  const source = isUtf8(rawPath) ? rawPath.toString() : streamOf(rawPath);
  const stem = join(dir, name).replaceAll('\uFFFD', '_');
  return { name: path, source, path, rawPath, size: statsOf(rawPath)?.size, stem };
}

const failing = (path: Buffer, code: PdfxError['code'], message: string): Input => ({
  ...fileInput(path),
  error: new PdfxError(code, message),
});

function sayPassedOver(folder: Buffer, files: readonly Buffer[]): void {
  if (files.length === 0) return;
  const kinds = [...new Set(files.map((file) => extname(file.toString()).toLowerCase() || 'no extension'))].sort();
  const named = kinds.length > MOST_KINDS_NAMED ? [...kinds.slice(0, MOST_KINDS_NAMED), '…'] : kinds;
  const count = files.length === 1 ? '1 file of another kind was' : `${files.length} files of other kinds were`;
  say(`${folder}: ${count} passed over (${named.join(', ')}).`);
}

function folderInputs(root: Buffer, extensions: RegExp): Input[] {
  const { files, unreadable } = walkFolder(root, { followLinks: true });
  const isWanted = (file: Buffer): boolean => extensions.test(file.toString());
  sayPassedOver(
    root,
    files.filter((file) => !isWanted(file)),
  );
  const found = [
    ...files.filter(isWanted).map((file) => fileInput(file, root.toString())),
    ...unreadable.map(({ path, code }) => failing(path, 'FILE_UNREADABLE', `The folder cannot be read (${code}).`)),
  ];
  return found.length > 0 ? found : [failing(root, 'FILE_NOT_FOUND', 'The folder holds no file to read.')];
}

/** For shells that leave `*` and `?` alone, as those of Windows do. Brackets are common in names, and stay as they are. */
function expand(pattern: string): string[] {
  // Loaded here, since it would delay the start of every run.
  const { escapePath, globSync }: typeof import('tinyglobby') = createRequire(import.meta.url)('tinyglobby');
  const pieces = pattern.replaceAll(sep, '/').split(WILDCARDS);
  const glob = pieces.map((piece) => (WILDCARDS.test(piece) ? piece : escapePath(piece))).join('');
  const options = { onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false };
  return globSync(glob, { ...options, absolute: isAbsolute(pattern) }).sort();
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
  const names = WILDCARDS.test(argument) && !statsOf(argument) ? expand(argument) : [argument];
  if (names.length === 0) return [failing(Buffer.from(argument), 'FILE_NOT_FOUND', 'No file matches.')];
  return names
    .flatMap(pathsReading)
    .flatMap((path) => (statsOf(path)?.isDirectory() ? folderInputs(path, extensions) : fileInput(path)));
}

/** Some file systems ignore case and Unicode composition. */
export const fileSystemKey = (stem: string): string => stem.normalize().toLowerCase();

/** The first input to want a name keeps it; the next get `-2`, `-3`, skipping names that others want. */
function withDistinctStems(inputs: readonly Input[]): Input[] {
  const wanted = new Set(inputs.map(({ stem }) => fileSystemKey(stem)));
  const lastNumbers = new Map<string, number>();
  return inputs.map((input) => {
    const key = fileSystemKey(input.stem);
    let number = (lastNumbers.get(key) ?? 0) + 1;
    while (number > 1 && wanted.has(`${key}-${number}`)) number++;
    lastNumbers.set(key, number);
    return number === 1 ? input : { ...input, stem: `${input.stem}-${number}`, wantedStem: input.stem };
  });
}

/** Tells inputs apart. A file's is its path, seen from `base`. */
export function placeOf({ rawPath, source, name }: Input, base = '.'): string {
  if (!rawPath) return source instanceof URL ? source.href : name;
  const place = relative(base, rawPath.toString());
  return isUtf8(rawPath) ? place : `${place}\0${rawPath.filter((byte) => byte > 0x7f).join()}`;
}

/** Files, the files of folders that match `extensions`, patterns, URLs and `-`, each once. */
export function findInputs(args: readonly string[], extensions: RegExp): Input[] {
  const seen = new Set<string>();
  const isNew = (input: Input): boolean => !seen.has(placeOf(input)) && Boolean(seen.add(placeOf(input)));
  return withDistinctStems(args.flatMap((argument) => inputsOf(argument, extensions)).filter(isNew));
}
