/** In points from the top left of the page as it is displayed. */
export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export interface PageBox extends Box {
  page: number;
}

export const widthOf = (box: Box): number => box.x1 - box.x0;
export const heightOf = (box: Box): number => box.y1 - box.y0;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const centerX = (box: Box): number => (box.x0 + box.x1) / 2;
export const centerY = (box: Box): number => (box.y0 + box.y1) / 2;

/** The width that two boxes share; negative for the gap between them. */
export const overlapX = (a: Box, b: Box): number => Math.min(a.x1, b.x1) - Math.max(a.x0, b.x0);
/** The height that two boxes share; negative for the gap between them. */
export const overlapY = (a: Box, b: Box): number => Math.min(a.y1, b.y1) - Math.max(a.y0, b.y0);
export const sharedArea = (a: Box, b: Box): number => Math.max(0, overlapX(a, b)) * Math.max(0, overlapY(a, b));

export function containsCenter(outer: Box, inner: Box): boolean {
  const x = centerX(inner);
  const y = centerY(inner);
  return x >= outer.x0 && x <= outer.x1 && y >= outer.y0 && y <= outer.y1;
}

export const widened = ({ x0, y0, x1, y1 }: Box, by: number): Box => ({
  x0: x0 - by,
  y0: y0 - by,
  x1: x1 + by,
  y1: y1 + by,
});

/** Widens `target` in place until it holds `box`. */
export function growBox(target: Box, box: Box): void {
  if (box.x0 < target.x0) target.x0 = box.x0;
  if (box.y0 < target.y0) target.y0 = box.y0;
  if (box.x1 > target.x1) target.x1 = box.x1;
  if (box.y1 > target.y1) target.y1 = box.y1;
}

export function boundsOf(boxes: readonly Box[]): Box {
  let x0 = Infinity;
  let y0 = Infinity;
  let x1 = -Infinity;
  let y1 = -Infinity;
  for (let index = 0; index < boxes.length; index++) {
    const { x0: left, y0: top, x1: right, y1: bottom } = boxes[index]!;
    if (left < x0) x0 = left;
    if (top < y0) y0 = top;
    if (right > x1) x1 = right;
    if (bottom > y1) y1 = bottom;
  }
  return { x0, y0, x1, y1 };
}
