import { damagedImage } from '@pdfx/text-layer/internal';

export interface Entry {
  tag: number;
  /** How many values it has. */
  count: number;
  /** Its value, if that is one number of 16 bits. */
  short: number;
}

const ENTRY_BYTES = 12;
const LITTLE_ENDIAN = 0x49;

/** The chain of directories of a TIFF, or of EXIF data. Throws where it leaves the bytes, or comes back on itself. */
export function* directoriesOf(bytes: Uint8Array): Generator<Entry[]> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, bytes[0] === LITTLE_ENDIAN);
  const long = (at: number): number => view.getUint32(at, bytes[0] === LITTLE_ENDIAN);
  // Directories share no bytes, so a chain that is longer than the file has a loop.
  let room = bytes.length;
  for (let start = long(4); start !== 0; ) {
    const length = short(start);
    const end = start + 2 + length * ENTRY_BYTES;
    room -= end - start;
    if (length === 0 || room < 0) throw damagedImage();
    yield Array.from({ length }, (_, index) => {
      const at = start + 2 + index * ENTRY_BYTES;
      return { tag: short(at), count: long(at + 4), short: short(at + 8) };
    });
    start = long(end);
  }
}
