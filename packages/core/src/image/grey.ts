/** The shade of each pixel, from 0 (black) to 255. */
export function greysOf(rgba: Uint8Array): Uint8Array {
  const greys = new Uint8Array(rgba.length >> 2);
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += 4)
    greys[pixel] = (rgba[at]! * 77 + rgba[at + 1]! * 150 + rgba[at + 2]! * 29) >> 8;
  return greys;
}
