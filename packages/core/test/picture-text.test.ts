import { expect, test } from 'vitest';
import { emptyGeometry } from '../src/model/geometry.ts';
import { withPictureText } from '../src/ocr/patch.ts';

const PICTURE = { x0: 72, y0: 100, x1: 500, y1: 400, inline: false };
const style = { font: 'OCR', size: 10, angle: 0, recognized: true };

function readIn(texts) {
  const spans = texts.map((text, order) => {
    const baseline = 130 + 30 * order;
    return { text, order, baseline, x0: 100, x1: 140, y0: baseline - 8, y1: baseline + 2, style, confidence: 80 };
  });
  return withPictureText(emptyGeometry(1, 612, 792), [PICTURE], { spans, rules: [], skew: 0 });
}

test("a chart's words are tagged as a figure's", () => {
  const { geometry } = readIn(['Tonnes', '5']);
  expect(geometry.spans.map(({ text, tag }) => `${tag.role} ${text}`)).toEqual(['Figure Tonnes', 'Figure 5']);
});

test('a picture that gives only stray characters adds nothing to the page', () => {
  expect(readIn(['i', 'a', '5']).geometry.spans).toEqual([]);
});
