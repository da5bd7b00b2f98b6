import { filledList } from '../lists.ts';

// The classes of bytes. Those up to `NUMERIC` make up names and keywords.
/** A digit, a sign or a point. */
export const NUMERIC = 1;
export const SPACE = 2;
export const DELIMITER = 3;
export const BYTE_CLASSES: Uint8Array = new Uint8Array(256);
for (const byte of [0, 9, 10, 12, 13, 32]) BYTE_CLASSES[byte] = SPACE;
for (const character of '()<>[]{}/%') BYTE_CLASSES[character.charCodeAt(0)] = DELIMITER;
for (const character of '0123456789+-.') BYTE_CLASSES[character.charCodeAt(0)] = NUMERIC;

/** The value of each hexadecimal digit, and -1 for other bytes. */
export const HEX: Int8Array = new Int8Array(256).fill(-1);
for (const digit of '0123456789abcdefABCDEF') HEX[digit.charCodeAt(0)] = Number.parseInt(digit, 16);

/** The longest name that the format allows. */
const MAX_NAME_BYTES = 127;
/** A power of two, and several times the names that a page uses. */
const SLOTS = 1024;
const recent: string[] = filledList(SLOTS, '');

function decodeName(data: Uint8Array, start: number, end: number): string {
  let name = '';
  for (let at = start; at < end; at++) {
    const escaped = data[at] === 35 && at + 2 < end;
    name += String.fromCharCode(escaped ? HEX[data[++at]!]! * 16 + HEX[data[++at]!]! : data[at]!);
  }
  return name;
}

/** The name that some bytes spell. A page says the same few names again and again, so each is built once. */
export function nameOf(data: Uint8Array, start: number, end: number): string {
  const length = end - start;
  if (length === 0 || length > MAX_NAME_BYTES) return decodeName(data, start, end);
  const slot = (length * 67 + data[start]! * 29 + data[start + (length >> 1)]! * 11 + data[end - 1]!) & (SLOTS - 1);
  const known = recent[slot]!;
  let same = 0;
  if (known.length === length) while (same < length && known.charCodeAt(same) === data[start + same]) same++;
  if (same === length) return known;
  const name = decodeName(data, start, end);
  if (name.length === length) recent[slot] = name;
  return name;
}
