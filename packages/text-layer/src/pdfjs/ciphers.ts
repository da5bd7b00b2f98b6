/** pdf.js has AES and SHA-2 in JavaScript, which takes longer than all else in a protected file. */
import type * as Crypto from 'node:crypto';
import { AESBaseCipher, DecryptStream, PDF20 } from 'pdfjs-dist/build/pdf.worker.mjs';
import { fill } from './streams.ts';

const BLOCK = 16;
const ROUNDS_OF_AES_128 = 10;
/** ISO 32000-2, algorithm 2.B. */
const HASHING = { leastRounds: 64, repeats: 64, digests: ['sha256', 'sha384', 'sha512'] };

/** Not imported, since few files need it. */
const crypto = (): typeof Crypto => process.getBuiltinModule('node:crypto');

/** Some producers leave the padding out. */
function withoutPadding(plain: Uint8Array): Uint8Array {
  const padding = plain.at(-1) ?? 0;
  const end = plain.length - padding;
  return padding <= BLOCK && plain.subarray(end).every((byte) => byte === padding) ? plain.subarray(0, end) : plain;
}

/** It is given all of a string or a stream at once. */
function decryptAes(this: AESBaseCipher, data: Uint8Array, isLast: boolean, iv?: Uint8Array | null): Uint8Array {
  const blocks = data.subarray(iv ? 0 : BLOCK, data.length - (data.length % BLOCK));
  if (blocks.length === 0) return new Uint8Array();
  const key = this._key!.subarray(0, this._cyclesOfRepetition === ROUNDS_OF_AES_128 ? BLOCK : 2 * BLOCK);
  const decipher = crypto().createDecipheriv(`aes-${8 * key.length}-cbc`, key, iv ?? data.subarray(0, BLOCK));
  const { buffer, byteOffset, length } = decipher.setAutoPadding(false).update(blocks);
  const plain = new Uint8Array(buffer, byteOffset, length);
  return isLast ? withoutPadding(plain) : plain;
}

function hashPassword(password: ArrayLike<number>, input: Uint8Array, userBytes: ArrayLike<number>): Uint8Array {
  const { createCipheriv, hash } = crypto();
  let key = hash('sha256', input, 'buffer');
  for (let round = 0, last = 0; round < HASHING.leastRounds || last > round - HASHING.leastRounds / 2; round++) {
    const unit = Buffer.concat([Uint8Array.from(password), key, Uint8Array.from(userBytes)]);
    const cipher = createCipheriv('aes-128-cbc', key.subarray(0, BLOCK), key.subarray(BLOCK, 2 * BLOCK));
    const mixed = cipher.setAutoPadding(false).update(Buffer.alloc(HASHING.repeats * unit.length, unit));
    const choice = mixed.subarray(0, BLOCK).reduce((sum, byte) => sum + byte) % HASHING.digests.length;
    key = hash(HASHING.digests[choice]!, mixed, 'buffer');
    last = mixed.at(-1)!;
  }
  return key.subarray(0, 2 * BLOCK);
}

function decryptWhole(this: DecryptStream): void {
  fill(this, this.decrypt(this.stream.getBytes(), true));
}

/** Makes our bundled copy of pdf.js decrypt natively. */
export function installCiphers(): void {
  AESBaseCipher.prototype.decryptBlock = decryptAes;
  PDF20.prototype._hash = hashPassword;
  DecryptStream.prototype.readBlock = decryptWhole;
}
