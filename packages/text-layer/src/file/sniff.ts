import { PdfxError } from '@pdfx/core';

/** Viewers look for the header this far into a file. */
const HEADER_WINDOW = 1024;
/** Mail and download tools put more before it. */
const JUNK_WINDOW = 1 << 16;

const LOOKALIKES: [RegExp, string][] = [
  [
    /^(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html|head|body|meta|script|title)/i,
    'an HTML page',
  ],
  [/^PK...*word\//s, 'a Word document'],
  [/^PK\W\W/, 'a ZIP archive or an Office document'],
  [/^\xd0\xcf.\xe0/, 'an older Word or Office document'],
  [/^\{\\rtf/, 'an RTF document'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image'],
  [/^%!PS/, 'a PostScript file'],
  [/^\s*JVBERi0/, 'a PDF in Base64, which has to be decoded first'],
];

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Where the PDF starts. Throws `NOT_PDF`, saying what the file is when that is plain. */
export function findHeader(bytes: Uint8Array): number {
  const start = asBuffer(bytes).subarray(0, JUNK_WINDOW);
  const header = start.indexOf('%PDF-');
  if (header === 0) return header;
  const text = start.toString('latin1');
  const kind = LOOKALIKES.find(([pattern]) => pattern.test(text))?.[1];
  if (header > 0 && (!kind || (header < HEADER_WINDOW && !text.startsWith('PK')))) return header;
  // A file whose first bytes are overwritten still has its objects.
  if (!kind && /\d \d obj\s*<</.test(text)) return 0;
  throw new PdfxError('NOT_PDF', kind ? `The file is not a PDF: it is ${kind}.` : 'The file is not a PDF.');
}

/** The offset that the file gives for its cross-reference, or 0. */
export function findStartXref(bytes: Uint8Array): number {
  const buffer = asBuffer(bytes);
  const at = buffer.lastIndexOf('startxref');
  return at < 0 ? 0 : Number.parseInt(buffer.toString('latin1', at + 'startxref'.length, at + 40), 10) || 0;
}

/** Objects follow the last cross-reference: the file is cut within a revision, and that reference is an older one's. */
export function endsInUpdate(bytes: Uint8Array): boolean {
  const buffer = asBuffer(bytes);
  return buffer.includes(' 0 obj', Math.max(0, buffer.lastIndexOf('startxref')));
}
