import { emptyGeometry } from '@pdfx/core/internal';
import { expect, test } from 'vitest';
import { createLayout } from '../src/index.ts';
import { span } from './read.ts';

test.each([
  [{ role: 'Figure' }, 'paragraph'],
  [undefined, 'heading'],
])('a bold word that OCR read, tagged %j, is a %s', (tag, kind) => {
  const { style } = span('', 0, 0);
  const label = span('TIMBER', 72, 200, { style: { ...style, bold: true, recognized: true }, confidence: 90, tag });
  const text = [0, 1, 2].map((row) =>
    span('The goods are loaded at the quay and stowed in the hold.', 72, 240 + 12 * row, { order: row + 1 }),
  );
  const layout = createLayout();
  const page = layout.layOutPage({ ...emptyGeometry(1, 612, 792), spans: [label, ...text] });
  expect(layout.joinPages([page], { bookmarks: [], pageLabels: [] }).blocks[0].kind).toBe(kind);
});
