/**
 * Painting over what was found is not enough: a photograph, a signature, a barcode or a scanned card was never searched.
 * So the image starts blank, and takes from the page only its checked words and its ruled lines.
 */
import type { Box, PageImage } from '@pdfx/core';
import type { PageEvidence } from './evidence.ts';

const BLACK = 0;
/** Stands where the page has something that is not shown. */
const GREY = 216;
/** Shades below the paper's from which a pixel is ink. */
const INK_CONTRAST = 40;
/** In points: glyphs and their marks reach this far outside their boxes. A bar reaches further than a word. */
const WORD_MARGIN = 1.5;
const BAR_MARGIN = 2;
/** In points: longer than any stroke of a letter. */
const MIN_RULE_LENGTH = 30;
/** In points: a rule has paper at these distances on both sides, which the bars of a barcode do not. */
const RULE_CLEARANCE = { from: 2.5, to: 5 };
/** The share of that clearance that crossing lines may take. */
const MAX_CLEARANCE_INK = 0.15;
/** In points: too coarse to draw a letter or a face. */
const TILE = 8;
/** The share of a tile below which its ink is only specks. */
const MIN_TILE_INK = 0.06;

/** Calls `visit` with the range of pixels that the box covers in each row. */
function eachRow(image: PageImage, box: Box, margin: number, visit: (start: number, end: number) => void): void {
  const scale = image.dpi / 72;
  const left = Math.max(0, Math.floor((box.x0 - margin) * scale));
  const right = Math.min(image.width, Math.ceil((box.x1 + margin) * scale));
  const bottom = Math.min(image.height, Math.ceil((box.y1 + margin) * scale));
  for (let y = Math.max(0, Math.floor((box.y0 - margin) * scale)); y < bottom && left < right; y++) {
    visit(y * image.width + left, y * image.width + right);
  }
}

/** The commonest of the light shades. */
function paperShade(data: Uint8Array): number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at++) counts[data[at]!]!++;
  return counts.lastIndexOf(Math.max(...counts.subarray(128)));
}

/** One direction of the image: `lines` lines of `length` pixels, and the index steps along and across them. */
interface Axis {
  lines: number;
  length: number;
  along: number;
  across: number;
}

function standsClear(ink: Uint8Array, first: number, pixels: number, axis: Axis, scale: number): boolean {
  let seen = 0;
  let inked = 0;
  for (let away = Math.ceil(RULE_CLEARANCE.from * scale); away <= RULE_CLEARANCE.to * scale; away++) {
    for (let step = 0, at = first; step < pixels; step++, at += axis.along) {
      inked += (ink[at - away * axis.across] ?? 0) + (ink[at + away * axis.across] ?? 0);
    }
    seen += 2 * pixels;
  }
  return inked <= MAX_CLEARANCE_INK * seen;
}

function markRules(ink: Uint8Array, axis: Axis, scale: number, shown: Uint8Array): void {
  for (let line = 0; line < axis.lines; line++) {
    let run = 0;
    for (let step = 0, at = line * axis.across; step <= axis.length; step++, at += axis.along) {
      if (step < axis.length && ink[at]) {
        run++;
        continue;
      }
      const first = at - run * axis.along;
      if (run >= MIN_RULE_LENGTH * scale && standsClear(ink, first, run, axis, scale)) {
        for (let pixel = first; pixel < at; pixel += axis.along) shown[pixel] = 1;
      }
      run = 0;
    }
  }
}

/** Greys each tile that has ink which is not shown, so that a reader knows that something is there. */
function markOmissions(image: PageImage, ink: Uint8Array, shown: Uint8Array): void {
  const scale = image.dpi / 72;
  for (let y0 = 0; y0 * scale < image.height; y0 += TILE) {
    for (let x0 = 0; x0 * scale < image.width; x0 += TILE) {
      const tile = { x0, y0, x1: x0 + TILE, y1: y0 + TILE };
      let omitted = 0;
      eachRow(image, tile, 0, (start, end) => {
        for (let at = start; at < end; at++) omitted += ink[at]! & ~shown[at]!;
      });
      if (omitted < MIN_TILE_INK * (TILE * scale) ** 2) continue;
      eachRow(image, tile, 0, (start, end) => image.data.fill(GREY, start, end));
    }
  }
}

export function paintRedacted(page: PageImage, { checked, doubtful, redacted }: PageEvidence): PageImage {
  const { data, width, height, dpi } = page;
  const shown = new Uint8Array(data.length);
  for (const box of checked) eachRow(page, box, WORD_MARGIN, (start, end) => shown.fill(1, start, end));
  for (const box of doubtful) eachRow(page, box, 0, (start, end) => shown.fill(0, start, end));
  const paper = paperShade(data);
  const ink = data.map((shade, at) => (shade < paper - INK_CONTRAST && !shown[at] ? 1 : 0));
  markRules(ink, { lines: height, length: width, along: 1, across: width }, dpi / 72, shown);
  markRules(ink, { lines: width, length: height, along: width, across: 1 }, dpi / 72, shown);

  const image = { ...page, data: new Uint8Array(data.length).fill(paper) };
  markOmissions(image, ink, shown);
  for (let at = 0; at < data.length; at++) if (shown[at]) image.data[at] = data[at]!;
  for (const box of redacted) eachRow(image, box, BAR_MARGIN, (start, end) => image.data.fill(BLACK, start, end));
  return image;
}
