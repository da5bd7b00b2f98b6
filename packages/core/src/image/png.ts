import type { PageImage } from '../model/geometry.ts';

// Asked for at the call, so that code that never encodes an image loads without it.
const zlib = () => process.getBuiltinModule('node:zlib');

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(zlib().crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/** Sixteen greys take half the bytes, and hide the noise of a scan, which would not compress. */
function packGreys(row: Uint8Array): Uint8Array {
  const packed = new Uint8Array(Math.ceil(row.length / 2));
  for (let x = 0; x < row.length; x++) packed[x >> 1]! |= x & 1 ? row[x]! >> 4 : row[x]! & 0xf0;
  return packed;
}

/** A grey PNG of 256 shades, or of 16. */
export function encodePng({ data, width, height }: Omit<PageImage, 'dpi'>, bitDepth: 4 | 8 = 8): Uint8Array {
  // Each row starts with a byte that names its filter: 0, none.
  const stride = Math.ceil((width * bitDepth) / 8) + 1;
  const rows = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    rows.set(bitDepth === 8 ? row : packGreys(row), y * stride + 1);
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header[8] = bitDepth;
  const chunks = [chunk('IHDR', header), chunk('IDAT', zlib().deflateSync(rows)), chunk('IEND', new Uint8Array())];
  return Buffer.concat([Uint8Array.from(SIGNATURE), ...chunks]);
}
