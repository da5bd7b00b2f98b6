import type { FileMetadata } from '@pdfx/core';
import { attempt } from '../allowance.ts';
import { once } from '../fonts/program.ts';
import { dictAt, streamAt, textAt } from '../pdfjs/objects.ts';
import { parseXmp } from '../pdfjs/xref.ts';
import type { PdfFile } from './pdf-file.ts';

/** Fits both `D:20260301090000+01'00'` and XMP's `2026-03-01T09:00:00+01:00`. */
const DATE = /^\s*(?:D:)?(\d{4})-?(\d\d)?-?(\d\d)?T?(\d\d)?:?(\d\d)?:?(\d\d)?(?:\.\d+)?(?:([+-]\d\d)[':]?(\d\d)?)?/;

/** A time with no zone is taken as UTC, so that the result does not depend on the machine. */
function isoDate(text: string | null): string | null {
  const [, year, month = '01', day = '01', hour = '00', minute = '00', second = '00', zone = '+00', zoneMinute = '00'] =
    DATE.exec(text ?? '') ?? [];
  const date = new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${zone}:${zoneMinute}`);
  return Number.isNaN(date.getTime()) ? null : date.toISOString().replace('.000', '');
}

/** Real packets are a few kilobytes; larger ones hold thumbnails and editing history. */
const MAX_XMP_BYTES = 1 << 20;

function readXmp({ xref }: PdfFile): string {
  const bytes = streamAt(xref.root, 'Metadata')?.getBytes();
  return bytes && bytes.length <= MAX_XMP_BYTES ? new TextDecoder().decode(bytes) : '';
}

/** From the Info dictionary, and from XMP for what that leaves out. */
export function readMetadata(file: PdfFile): FileMetadata {
  const info = attempt(() => dictAt(file.xref.trailer, 'Info'));
  const packet = once(() => attempt(() => readXmp(file)) ?? '');
  const xmp = once(() => attempt(() => parseXmp(packet())));
  const field = (key: string, property: string): string | null => {
    const text = attempt(() => textAt(info, key))?.trim();
    if (text) return text;
    // Parsing a packet is dear, and most say no more than the dictionary.
    if (!new RegExp(`<${property}`, 'i').test(packet())) return null;
    return [xmp()?.get(property) ?? []].flat().join('; ') || null;
  };
  return {
    title: field('Title', 'dc:title'),
    author: field('Author', 'dc:creator'),
    subject: field('Subject', 'dc:description'),
    keywords: field('Keywords', 'pdf:keywords'),
    created: isoDate(field('CreationDate', 'xmp:createdate')),
    modified: isoDate(field('ModDate', 'xmp:modifydate')),
    pages: file.pages.length,
    encrypted: file.xref.encrypt !== undefined,
  };
}
