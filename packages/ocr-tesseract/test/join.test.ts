import { expect, it } from 'vitest';
import { addRun, emptyBlob } from '../src/image/blobs.ts';
import { joinPieces } from '../src/lines/join.ts';
import { measureLine } from '../src/lines/measure.ts';

/** Three solid letters from `left` to 50 pixels further on. */
function piece(left, baseline = 100, height = 20) {
  return measureLine(
    [0, 18, 36].map((offset) => {
      const blob = emptyBlob();
      for (let y = baseline - height; y < baseline; y++) addRun(blob, y, left + offset, left + offset + 14);
      return blob;
    }),
  );
}

it('joins the pieces of a line that broke at word spaces, in any order', () => {
  expect(joinPieces([piece(120), piece(0), piece(60, 102, 26)])).toMatchObject([{ x0: 0, x1: 170 }]);
});

it.each([
  ['across a gutter', piece(90)],
  ['on another baseline', piece(60, 109)],
  ['in much larger type', piece(60, 100, 40)],
])('leaves a piece %s apart', (_, other) => {
  expect(joinPieces([piece(0), other])).toHaveLength(2);
});
