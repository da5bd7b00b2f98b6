import { deflateSync } from 'node:zlib';
import type { Box, PageLayers } from '@pdfx/core';
import {
  type ColorImage,
  type PageEvidence,
  paintRedacted,
  paintWhole,
  type RedactedImage,
} from '@pdfx/formats/review';
import { hardenEdges, type IndexedImage, toIndexed } from './palette.ts';
import { type Photos, takePhotos } from './photos.ts';

/** Print stays sharp at this resolution, and OCR reads it as well as at any higher one. */
export const COPY_DPI = 200;

export interface CopyStyle {
  redacted: boolean;
  keepPictures: boolean;
}

/** A page's picture, as plain data that can cross threads. */
export interface DrawnPage extends Pick<RedactedImage, 'covered'> {
  /** In pixels. */
  width: number;
  height: number;
  dpi: number;
  /** Its rows are deflated. */
  print: IndexedImage;
  photos: Photos | undefined;
  bars: Box[];
}

/** With its text and its share of the file, a page then stays under 150 kB. */
const MAX_PRINT_BYTES = 115_000;

function deflated(image: ColorImage): IndexedImage {
  const { rows, ...indexed } = toIndexed(image);
  return { ...indexed, rows: deflateSync(rows) };
}

function encodePrint(image: ColorImage): IndexedImage {
  const smooth = deflated(image);
  if (smooth.rows.length <= MAX_PRINT_BYTES) return smooth;
  hardenEdges(image);
  return deflated(image);
}

export function drawPage(layers: PageLayers, evidence: PageEvidence, { redacted, keepPictures }: CopyStyle): DrawnPage {
  const image = redacted ? paintRedacted(layers, evidence, keepPictures) : paintWhole(layers, evidence);
  const { width, height, dpi, bars, covered } = image;
  const photos = takePhotos(image);
  return { width, height, dpi, print: encodePrint(image), photos, bars, covered };
}
