import assert from 'node:assert/strict';
import { boundsOf, centerX } from '../model/box.ts';
import type { OcrBackend, OcrReading } from '../ocr/backend.ts';
import { SAMPLE_INK, SAMPLE_TEXT, samplePage } from './sample-page.ts';

/** In points: boxes may be as high as the line, not only as the ink. */
const BOX_TOLERANCE = 8;

/** Spans with word boxes may come in any order, since layout orders them. */
function textOf({ spans, precision }: OcrReading): string {
  const inOrder =
    precision === 'word'
      ? spans.toSorted((a, b) =>
          Math.abs(a.baseline - b.baseline) > BOX_TOLERANCE ? a.baseline - b.baseline : centerX(a) - centerX(b),
        )
      : spans;
  return inOrder.flatMap(({ text }) => text.match(/\S+/g) ?? []).join(' ');
}

function checkReading(reading: OcrReading): void {
  assert.equal(textOf(reading), SAMPLE_TEXT, 'The backend must read the words of a clean page.');
  for (const { confidence } of [reading, ...reading.spans]) {
    assert.ok(confidence > 1 && confidence <= 100, 'Confidence must run from 0 to 100.');
  }
  for (const { visual, style, x0, y0, x1, y1 } of reading.spans) {
    assert.ok(!visual, 'Text must be in reading order, with visual set to false.');
    assert.ok(x0 < x1 && y0 < y1 && style.size > 0, 'Each span must have a box and a size.');
  }
  assert.deepEqual(structuredClone(reading), reading, 'A reading must be plain data, as it crosses threads.');
  if (reading.precision === 'page') return;
  const bounds = boundsOf(reading.spans);
  for (const side of ['x0', 'y0', 'x1', 'y1'] as const) {
    const isNear = Math.abs(bounds[side] - SAMPLE_INK[side]) <= BOX_TOLERANCE;
    assert.ok(isNear, 'Boxes must be in points from the top left of the page.');
  }
}

/**
 * Rejects with an `AssertionError` that names the first rule that `backend` breaks. It works in any test runner,
 * and leaves closing the backend to the caller.
 */
export async function checkOcrBackend(backend: OcrBackend): Promise<void> {
  const options = { languages: [] };
  assert.ok(
    backend.name && !['text-layer', 'unread'].includes(backend.name),
    'The backend must have a name of its own.',
  );
  checkReading(await backend.recognize(samplePage('text'), options));

  const [text, blank] = await Promise.all([
    backend.recognize(samplePage('text'), { languages: ['eng'] }),
    backend.recognize(samplePage('blank'), options),
  ]);
  assert.equal(textOf(text), SAMPLE_TEXT, 'Pages that are read at once must not get mixed up.');
  assert.equal(textOf(blank), '', 'A blank page must give no text.');

  await assert.rejects(
    backend.recognize(samplePage('text'), { ...options, signal: AbortSignal.abort() }),
    'The backend must reject when its signal is aborted.',
  );
  const broken = { ...samplePage('text'), render: () => Promise.reject(new Error('The page cannot be drawn.')) };
  await assert.rejects(backend.recognize(broken, options), 'The backend must reject when a page cannot be drawn.');
  checkReading(await backend.recognize(samplePage('text'), options));
}
