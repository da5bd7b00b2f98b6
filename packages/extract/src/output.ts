import type { QualityRating, Warning } from '@pdfx/core';

export interface EncodedFile {
  /** What follows the input's name, such as `.md` or `.table-2.csv`. */
  suffix: string;
  /** UTF-8, or a PDF. A large output leaves its thread without a copy this way, at half the size of a string. */
  bytes: Uint8Array;
}

export interface OutputFile extends EncodedFile {
  /** The bytes as text, decoded on each use. */
  readonly content: string;
}

/** A document in one format. */
export interface Conversion<File = OutputFile> {
  /** One file; for CSV, one for each table. */
  files: File[];
  pages: number;
  qualityRating: QualityRating;
  warnings: Warning[];
}

const BYTE_ORDER_MARK_LENGTH = 3;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const withContent = ({ suffix, bytes }: EncodedFile): OutputFile => ({
  suffix,
  bytes,
  get content() {
    return decoder.decode(bytes);
  },
});

/** A conversion as one file. Only CSV has several: an empty line parts its tables. */
export function joinFiles(files: readonly EncodedFile[]): Uint8Array {
  if (files.length === 1) return files[0]!.bytes;
  return Buffer.concat(
    files.flatMap(({ bytes }, index) =>
      index > 0 ? [Buffer.from('\r\n'), bytes.subarray(BYTE_ORDER_MARK_LENGTH)] : [bytes],
    ),
  );
}
