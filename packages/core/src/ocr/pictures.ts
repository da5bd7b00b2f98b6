import { areaOf, containsCenter } from '../model/box.ts';
import type { PageGeometry } from '../model/geometry.ts';

/** The share of the page from which a picture can be a pasted table or page, and no logo or signature. */
const MIN_PAGE_SHARE = 0.15;
/** A picture under this many words is a background, or has its own text layer. */
const MIN_WORDS_OVER = 10;

/** Whether a page that is not OCRed has a picture whose text, if any, the result will lack. */
export function hasUnreadPicture({ images, spans, width, height }: PageGeometry): boolean {
  // No more can be seen side by side, and a pile of them must not multiply the work.
  const most = Math.floor(1 / MIN_PAGE_SHARE);
  return images
    .filter((image) => areaOf(image) >= MIN_PAGE_SHARE * width * height)
    .slice(-most)
    .some((image) => spans.filter((span) => containsCenter(image, span)).length < MIN_WORDS_OVER);
}
