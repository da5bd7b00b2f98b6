import type { Limits } from '@pdfx/core';
import { allowance, attempt, pastLimit } from '../allowance.ts';
import type { PaintedPage } from '../page/paint-page.ts';
import { BaseStream, Dict, dictAt, holderOf, numberAt, Ref } from '../pdfjs/objects.ts';

/** These lead to other pages, or to what is not drawn. */
const NOT_DRAWN = new Set(['Parent', 'P', 'Dest', 'A', 'AA', 'B', 'V', 'Popup', 'IRT', 'FS', 'Metadata', 'PieceInfo']);

/** A JPEG decoder believes the frame header, whatever the dictionary says. */
function jpegPixels(bytes: Uint8Array): number {
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return 0;
  const wordAt = (at: number): number => bytes[at]! * 256 + bytes[at + 1]!;
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; at += 2 + wordAt(at + 2))
    if (bytes[at + 1]! >= 0xc0 && bytes[at + 1]! <= 0xc2) return wordAt(at + 5) * wordAt(at + 7);
  return 0;
}

function checkStream(stream: BaseStream, limits: Limits): void {
  const refuseAbove = (pixels: number): void => {
    if (pixels > limits.maxPixels) throw pastLimit('An image has more pixels', 'maxPixels', limits);
  };
  refuseAbove(attempt(() => (numberAt(stream.dict, 'Width') ?? 0) * (numberAt(stream.dict, 'Height') ?? 0)) ?? 0);
  refuseAbove(attempt(() => jpegPixels(stream.getBytes())) ?? 0);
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
