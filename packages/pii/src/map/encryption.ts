import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { PdfxError } from '@pdfx/core';

const CIPHER = 'aes-256-gcm';
/** scrypt's cost: 32 MB and about a tenth of a second for each guess at the key. */
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };

/** An encrypted map, with its bytes in base64. */
export interface Sealed {
  version: 1;
  cipher: typeof CIPHER;
  salt: string;
  iv: string;
  authTag: string;
  data: string;
}

const bytes = (base64: string): Buffer => Buffer.from(base64, 'base64');
const derive = (key: string, salt: string): Buffer => scryptSync(key.normalize(), bytes(salt), 32, SCRYPT);

export function seal(text: string, key: string): Sealed {
  const [salt, iv] = [randomBytes(16).toString('base64'), randomBytes(12).toString('base64')];
  const cipher = createCipheriv(CIPHER, derive(key, salt), bytes(iv));
  const data = Buffer.concat([cipher.update(text), cipher.final()]).toString('base64');
  return { version: 1, cipher: CIPHER, salt, iv, authTag: cipher.getAuthTag().toString('base64'), data };
}

export function unseal({ salt, iv, authTag, data }: Sealed, key: string): Uint8Array {
  try {
    const decipher = createDecipheriv(CIPHER, derive(key, salt), bytes(iv), { authTagLength: 16 });
    decipher.setAuthTag(bytes(authTag));
    return Buffer.concat([decipher.update(bytes(data)), decipher.final()]);
  } catch {
    throw new PdfxError('INVALID_MAP', 'The key does not open the map file, or the file is damaged.');
  }
}
