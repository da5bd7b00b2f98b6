import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Unpdf from 'unpdf';
import { installedPath } from '../pdfjs/assets.ts';

/** By a variable, so that a bundler leaves the renderer and its native code out. */
export const load = (name: string): Promise<unknown> => import(/* @vite-ignore */ name);

function define(target: object, name: string, value: unknown): void {
  if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

/** What pdf.js's legacy build needs and Node 20 lacks. */
function addShims(): void {
  define(Promise, 'withResolvers', () => {
    const handles = {};
    const promise = new Promise((resolve, reject) => Object.assign(handles, { resolve, reject }));
    return { promise, ...handles };
  });
  define(ArrayBuffer.prototype, 'transferToFixedLength', function (this: ArrayBuffer, length = this.byteLength) {
    const copy = new Uint8Array(length);
    copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
    return copy.buffer;
  });
}

/** Where the renderer finds its data files. */
export function dataFolders(): object {
  const folder = (name: string): string => `${join(dirname(installedPath('pdf.mjs')), name)}/`;
  return {
    useSystemFonts: false,
    standardFontDataUrl: folder('standard_fonts'),
    cMapUrl: folder('cmaps'),
    wasmUrl: folder('wasm'),
  };
}

/** pdf.js's polyfills replace these for the sake of cases that it never meets, and slow all else on the thread. */
const KEPT_NATIVE: readonly [object, string][] = [
  [Array.prototype, 'push'],
  [Function.prototype, 'toString'],
  [JSON, 'parse'],
  [JSON, 'stringify'],
];

async function loadPdfjs(): Promise<unknown> {
  const natives = KEPT_NATIVE.map(([owner, name]) => Object.getOwnPropertyDescriptor(owner, name)!);
  try {
    // The renderer would load its worker later, and with it the same polyfills.
    const [pdfjs] = await Promise.all(
      ['pdf.mjs', 'pdf.worker.mjs'].map((name) => load(pathToFileURL(installedPath(name)).href)),
    );
    return pdfjs;
  } finally {
    for (const [index, [owner, name]] of KEPT_NATIVE.entries()) Object.defineProperty(owner, name, natives[index]!);
  }
}

let loaded: Promise<typeof Unpdf> | undefined;

export function loadUnpdf(): Promise<typeof Unpdf> {
  loaded ??= (async () => {
    addShims();
    const unpdf = (await load('unpdf')) as typeof Unpdf;
    await unpdf.definePDFJSModule(loadPdfjs);
    return unpdf;
  })();
  return loaded;
}
