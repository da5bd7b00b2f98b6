import type { Limits } from '@pdfx/core';
import { allowance, attempt, pastLimit } from '../allowance.ts';
import { loadForm, runForm } from '../content/objects.ts';
import type { Painter } from '../content/painter.ts';
import type { PaintedPage } from '../page/paint-page.ts';
import { pixelsOf } from '../pdfjs/codecs.ts';
import { BaseStream, Dict, dictAt, holderOf, nameAt, Ref } from '../pdfjs/objects.ts';
import { parseInlineImage, salvageBytes } from '../pdfjs/streams.ts';

/** Only these entries of an annotation are drawn; others lead to other pages. */
const DRAWN_OF_ANNOTATION = ['AP', 'DR', 'MK'];
/** The private data of the program that made an image. */
const NOT_DRAWN = ['Metadata', 'PieceInfo'];

const isDrawn = (dict: Dict, key: string): boolean =>
  dict.has('Rect') && !dict.has('Length') ? DRAWN_OF_ANNOTATION.includes(key) : !NOT_DRAWN.includes(key);

const entriesOf = (dict: Dict | undefined, wanted: (key: string) => boolean): unknown[] =>
  [...(dict?.getKeys() ?? [])].filter(wanted).map((key) => dict!.getRaw(key));

/** Every stream that the page can make the renderer read, once each. */
function* streamsOf({ page, painter }: PaintedPage): Generator<BaseStream> {
  const resources = attempt(() => dictAt(holderOf(page, 'Resources'), 'Resources'));
  // Pages often share one list of all the file's images, so only those that this one draws are taken.
  const waiting = [
    entriesOf(resources, (key) => key !== 'XObject'),
    [...painter.xObjects.keys()],
    page.getRaw('Annots'),
  ];
  const seen = new Set<unknown>([resources]);
  while (waiting.length > 0) {
    const entry = waiting.pop();
    const identity = entry instanceof Ref ? entry.num : entry;
    if (typeof entry !== 'object' || seen.has(identity)) continue;
    seen.add(identity);
    if (entry instanceof Ref) waiting.push(attempt(() => painter.file.xref.fetchIfRef(entry)));
    else if (entry instanceof Dict) waiting.push(entriesOf(entry, (key) => isDrawn(entry, key)));
    else if (Array.isArray(entry)) for (const item of entry) waiting.push(item);
    else if (entry instanceof BaseStream) {
      waiting.push(entry.dict);
      yield entry;
    }
  }
}

function checkPixels(stream: BaseStream, limits: Limits): void {
  const pixels = attempt(() => pixelsOf({ dict: stream.dict, bytes: salvageBytes(stream).bytes })) ?? 0;
  if (pixels > limits.maxPixels) throw pastLimit('An image has more pixels', 'maxPixels', limits);
}

/** Patterns, masks and Type 3 glyphs are content too, which only the renderer runs. Such a glyph starts with its width. */
function checkOperators(painter: Painter, stream: BaseStream): void {
  const { dict } = stream;
  const startsAsGlyph = (): boolean =>
    /^[\s\d.+-]+d[01]/.test(Buffer.from(salvageBytes(stream).bytes.subarray(0, 200)).toString('latin1'));
  if (dict.has('PatternType') || nameAt(dict, 'Subtype') === 'Form' || startsAsGlyph())
    runForm(painter, loadForm(painter, stream));
}

/** The renderer knows no limits, so all that it will decode or run for a page is first decoded or run here, within them. */
export function checkLimits(painted: PaintedPage, limits: Limits): void {
  const { painter } = painted;
  allowance.renew(limits);
  for (const stream of streamsOf(painted)) {
    if (nameAt(stream.dict, 'Subtype') === 'Image') checkPixels(stream, limits);
    else attempt(() => checkOperators(painter, stream));
  }
  for (const source of painter.inlineImages) attempt(() => checkPixels(parseInlineImage(source), limits));
}
