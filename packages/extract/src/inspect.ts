import { createCanvas, ImageData, type SKRSContext2D } from '@napi-rs/canvas';
import { type Box, DEFAULT_LIMITS, isBody, type Result, type ResultBlock } from '@pdfx/core/internal';
import { asLayers } from '@pdfx/formats/review';
import { type Decision, recordDecisions } from '@pdfx/layout';
import { createReader } from '@pdfx/text-layer';
import { extract } from './extract.ts';
import type { ExtractOptions } from './settings.ts';
import type { Source } from './source/load.ts';

export type { Decision };

const DPI = 100;
const LABEL_HEIGHT = 7;
const COLORS: Partial<Record<ResultBlock['kind'], string>> = {
  paragraph: '#1d4ed8',
  heading: '#dc2626',
  'list-item': '#15803d',
  table: '#c2410c',
};
const OTHER_BODY_COLOR = '#7e22ce';
const ASIDE_COLOR = '#6b7280';

function outline(context: SKRSContext2D, { x0, y0, x1, y1 }: Box, lineWidth: number): void {
  context.lineWidth = lineWidth;
  context.strokeRect(x0, y0, x1 - x0, y1 - y0);
}

function drawBlock(context: SKRSContext2D, block: ResultBlock, pageNum: number, order: number): void {
  const color = COLORS[block.kind] ?? (isBody(block) ? OTHER_BODY_COLOR : ASIDE_COLOR);
  const label = `${order} ${block.kind}${block.level ? ` ${block.level}` : ''}`;
  context.strokeStyle = color;
  for (const { box } of block.table?.cells ?? []) if (box.page === pageNum) outline(context, box, 0.4);
  for (const box of block.boxes.filter(({ page }) => page === pageNum)) {
    outline(context, box, 0.9);
    context.fillStyle = color;
    context.fillRect(box.x0, box.y0 - LABEL_HEIGHT, context.measureText(label).width + 2, LABEL_HEIGHT);
    context.fillStyle = 'white';
    context.fillText(label, box.x0 + 1, box.y0 - 1);
  }
}

/** Draws the boxes, kinds and reading order of a result over its pages, as PNG. The images are not redacted. */
export async function* drawPages(
  bytes: Uint8Array,
  result: Result,
  password?: string,
): AsyncGenerator<{ pageNum: number; png: Uint8Array }> {
  const blocks = new Map(result.pages.map(({ pageNum }): [number, ResultBlock[]] => [pageNum, []]));
  for (const block of result.blocks)
    for (const page of new Set(block.boxes.map(({ page }) => page))) blocks.get(page)?.push(block);
  const file = await createReader().open(bytes, { password, limits: DEFAULT_LIMITS });
  try {
    for (const { pageNum } of result.pages) {
      const { shown, width, height, dpi } = asLayers(await file.renderPage(pageNum, DPI));
      const canvas = createCanvas(width, height);
      const context = canvas.getContext('2d');
      context.putImageData(new ImageData(new Uint8ClampedArray(shown.buffer), width, height), 0, 0);
      context.scale(dpi / 72, dpi / 72);
      context.font = `${LABEL_HEIGHT}px "DejaVu Sans", Arial, sans-serif`;
      for (const [index, block] of blocks.get(pageNum)!.entries()) drawBlock(context, block, pageNum, index + 1);
      yield { pageNum, png: await canvas.encode('png') };
    }
  } finally {
    await file.close();
  }
}

/** Extracts on the caller's thread, and gives what layout decided, page by page. Nothing is redacted. */
export async function explain(
  source: Source,
  options: ExtractOptions = {},
): Promise<{ result: Result; decisions: Decision[] }> {
  const { value, decisions } = await recordDecisions(() => extract(source, { ...options, pii: 'off', isolate: false }));
  // Layout may try a page in two ways, and ask the same in both.
  const distinct = new Map(decisions.map((decision) => [JSON.stringify(decision), decision]));
  return { result: value, decisions: [...distinct.values()].sort((a, b) => a.page - b.page) };
}
