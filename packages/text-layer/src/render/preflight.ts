import type { Limits } from '@pdfx/core';
import { allowance, attempt, pastLimit } from '../allowance.ts';
import type { PaintedPage } from '../page/paint-page.ts';
import { pixelsOf } from '../pdfjs/codecs.ts';
import { BaseStream, Dict, dictAt, holderOf, Ref } from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';

/** These lead to other pages, or to what is not drawn. */
const NOT_DRAWN = new Set(['Parent', 'P', 'Dest', 'A', 'AA', 'B', 'V', 'Popup', 'IRT', 'FS', 'Metadata', 'PieceInfo']);

function checkStream(stream: BaseStream, limits: Limits): void {
  const pixels = attempt(() => pixelsOf({ dict: stream.dict, bytes: salvageBytes(stream).bytes })) ?? 0;
  if (pixels > limits.maxPixels) throw pastLimit('An image has more pixels', 'maxPixels', limits);
}

/** The renderer knows no limits, so every stream that it will decode for a page is first decoded here, within them. */
export function checkLimits({ page, xObjects }: PaintedPage, limits: Limits): void {
  allowance.renew(limits);
  const resources = attempt(() => dictAt(holderOf(page, 'Resources'), 'Resources'));
  // Pages often share one list of all the file's images, so only those that this one draws are taken.
  const shared = [...(resources?.getKeys() ?? [])]
    .filter((key) => key !== 'XObject')
    .map((key) => resources!.getRaw(key));
  const waiting = [...shared, ...xObjects.keys(), page.getRaw('Annots')];
  const seen = new Set<unknown>([resources]);
  while (waiting.length > 0) {
    const entry = waiting.pop();
    const identity = entry instanceof Ref ? entry.num : entry;
    if (typeof entry !== 'object' || seen.has(identity)) continue;
    seen.add(identity);
    const object = attempt(() => page.xref?.fetchIfRef(entry));
    if (object !== entry && object instanceof Dict) waiting.push(object);
    else if (object instanceof BaseStream) {
      checkStream(object, limits);
      waiting.push(object.dict);
    } else if (Array.isArray(object)) for (const item of object) waiting.push(item);
    else if (object instanceof Dict)
      for (const key of object.getKeys()) if (!NOT_DRAWN.has(key)) waiting.push(object.getRaw(key));
  }
}
