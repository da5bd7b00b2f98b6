import {
  BaseStream,
  clearPrimitiveCaches,
  MetadataParser,
  PDFFunctionFactory,
  Ref,
  Stream,
  setVerbosityLevel,
  XRef,
} from 'pdfjs-dist/build/pdf.worker.mjs';
import { attempt } from '../allowance.ts';
import { installCiphers } from './ciphers.ts';
import { installNames } from './names.ts';
import { nameAt, numberAt } from './objects.ts';
import { forgetStreams, installFilters } from './streams.ts';

export function setUpPdfjs(): void {
  setVerbosityLevel(0);
  PDFFunctionFactory.setOptions({ useWasm: false });
  installFilters();
  installCiphers();
  installNames();
}

/** pdf.js interns every name and reference that it meets, and we keep short streams, for the life of the thread. */
export function releaseCaches(): void {
  clearPrimitiveCaches();
  forgetStreams();
}

/** Offsets count from `headerAt`. Nothing is read until `parse` is called. */
export function createXref(bytes: Uint8Array, headerAt: number, startXref: number, password?: string): XRef {
  const stream = new Stream(new Uint8Array(bytes.buffer, bytes.byteOffset + headerAt, bytes.length - headerAt));
  const xref = new XRef(stream, { password });
  xref.setStartXRef(startXref);
  return xref;
}

export const isPasswordError = (error: unknown): boolean => (error as Error | null)?.name === 'PasswordException';

/** Every object that can be parsed, with its number. */
export function* allObjects(xref: XRef): Generator<[number, unknown]> {
  for (const [key, entry] of Object.entries(xref.entries)) {
    const ref = Ref.get(Number(key), entry?.uncompressed ? entry.gen : 0);
    yield [ref.num, attempt(() => xref.fetchIfRef(ref))];
  }
}

/** pdf.js finds compressed objects only through a cross-reference stream, which a cut-short file has lost. */
export function indexObjectStreams(xref: XRef): void {
  for (const [offset, object] of allObjects(xref)) {
    if (!(object instanceof BaseStream)) continue;
    attempt(() => {
      if (nameAt(object.dict, 'Type') !== 'ObjStm') return;
      const header = Buffer.from(object.getBytes(numberAt(object.dict, 'First'))).toString('latin1');
      for (const [gen, [, num]] of [...header.matchAll(/(\d+)\s+\d+/g)].entries())
        xref.entries[Number(num)] ??= { offset, gen, free: false, uncompressed: false };
    });
  }
}

/** The properties of an XMP packet, by lower-case name. */
export const parseXmp = (xml: string): Map<string, string | string[]> =>
  new MetadataParser(xml).serializable.parsedData;
