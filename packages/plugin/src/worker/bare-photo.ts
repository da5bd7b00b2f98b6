/** A photo tells where, when and with what it was taken, and can hold other pictures. OCR needs none of that. */
import { crc32 } from 'node:zlib';
import { directoriesOf } from './directories.ts';

const ORIENTATION_TAG = 274;
const UPRIGHT = 1;

function orientationIn(exif: Uint8Array): number {
  try {
    const [first] = directoriesOf(exif);
    return first?.find(({ tag }) => tag === ORIENTATION_TAG)?.short ?? UPRIGHT;
  } catch {
    return UPRIGHT;
  }
}

/** EXIF data with one entry: the orientation that `exif` gives. */
function onlyOrientation(exif: Uint8Array): Buffer {
  const bare = Buffer.from('4d4d002a 00000008 0001 0112 0003 00000001 00000000 00000000'.replaceAll(' ', ''), 'hex');
  bare.writeUInt16BE(orientationIn(exif), 18);
  return bare;
}

const Marker = {
  FirstRestart: 0xd0,
  Start: 0xd8,
  End: 0xd9,
  Scan: 0xda,
  FirstApplication: 0xe0,
  Exif: 0xe1,
  /** Says how the colours are coded. */
  Adobe: 0xee,
};
const EXIF_HEADER = Buffer.from('Exif\0\0');

/** Stuffed bytes, padding and restart marks are part of the coded pixels. */
const isMarker = (code: number): boolean =>
  code >= 0xc0 && code !== 0xff && (code < Marker.FirstRestart || code > Marker.Start);

function nextMarker(jpeg: Buffer, from: number): number {
  let at = jpeg.indexOf(0xff, from);
  while (at >= 0 && !isMarker(jpeg[at + 1] ?? 0)) at = jpeg.indexOf(0xff, at + 1);
  return at < 0 ? jpeg.length : at;
}

function bareJpeg(jpeg: Buffer): Buffer {
  const kept: Buffer[] = [];
  let exif: Buffer | undefined;
  for (let at = nextMarker(jpeg, 2); at + 4 <= jpeg.length && jpeg[at + 1] !== Marker.End; ) {
    const marker = jpeg[at + 1]!;
    const end = at + 2 + jpeg.readUInt16BE(at + 2);
    const next = nextMarker(jpeg, end);
    const data = jpeg.subarray(at + 4, end);
    if (marker < Marker.FirstApplication || marker === Marker.Adobe)
      kept.push(jpeg.subarray(at, marker === Marker.Scan ? next : end));
    else if (marker === Marker.Exif && data.indexOf(EXIF_HEADER) === 0) exif ??= data.subarray(EXIF_HEADER.length);
    at = next;
  }
  const bare = Buffer.concat([EXIF_HEADER, onlyOrientation(exif ?? Buffer.of())]);
  const head = Buffer.of(0xff, Marker.Start, 0xff, Marker.Exif, 0, 2 + bare.length);
  return Buffer.concat([head, bare, ...kept, Buffer.of(0xff, Marker.End)]);
}

const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const CHUNK_FRAME_BYTES = 12;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

function exifChunk(exif: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.of(0, 0, 0, exif.length), Buffer.from('eXIf'), exif, Buffer.alloc(4)]);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

function barePng(png: Buffer): Buffer {
  const kept = [png.subarray(0, PNG_SIGNATURE_BYTES)];
  for (let at = PNG_SIGNATURE_BYTES, name = ''; at + CHUNK_FRAME_BYTES <= png.length && name !== 'IEND'; ) {
    const chunk = png.subarray(at, at + CHUNK_FRAME_BYTES + png.readUInt32BE(at));
    name = chunk.toString('latin1', 4, 8);
    if (PIXEL_CHUNKS.includes(name)) kept.push(chunk);
    else if (name === 'eXIf') kept.push(exifChunk(onlyOrientation(chunk.subarray(8, -4))));
    at += chunk.length;
  }
  return Buffer.concat(kept);
}

export const isJpeg = (photo: Uint8Array): boolean => photo[0] === 0xff;

/** A JPEG or PNG with its pixels, as they are coded, and its orientation. */
export const barePhoto = (photo: Uint8Array): Uint8Array => (isJpeg(photo) ? bareJpeg : barePng)(Buffer.from(photo));
