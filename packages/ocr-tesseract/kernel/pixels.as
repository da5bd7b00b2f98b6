// The loops that visit every pixel of a page, in AssemblyScript, for WebAssembly's 128-bit vectors.
// Pixels are bytes, row by row, and a cell is 4 by 4 of them. A loop may read and write up to a vector past a row's end.

const VECTOR = 16;
const WHITE = 255;

/** The cells of four columns, each repeated for its four pixels. */
@inline function cellsAt(cells: i32): v128 {
  return i8x16.swizzle(v128.load32_zero(cells), i8x16(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3));
}

@inline function storeCells(cells: i32, lanes: v128): void {
  v128.store32_lane(cells, i8x16.swizzle(lanes, i8x16(0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)), 0);
}

@inline function meansAt(at: i32, width: i32): v128 {
  let sums = i16x8.splat(0);
  for (let y = 0; y < 4; y++) sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(v128.load(at + y * width)));
  return i32x4.shr_u(i32x4.extadd_pairwise_i16x8_u(sums), 4);
}

/** The mean of each cell. The last of a row or a column overlaps the one before it. */
export function shrink(cells: i32, image: i32, width: i32, height: i32): void {
  const columns = (width + 3) >> 2;
  for (let y = 0; y < height; y += 4, cells += columns) {
    const row = image + max(0, min(y, height - 4)) * width;
    for (let x = 0; x < width; x += VECTOR) storeCells(cells + (x >> 2), meansAt(row + x, width));
    v128.store8_lane(cells + columns - 1, meansAt(row + max(0, width - 4), width), 0);
  }
}

/** The darkest pixel of each cell, from every other pixel. */
export function darkestOfCells(cells: i32, image: i32, width: i32, height: i32): void {
  const columns = (width + 3) >> 2;
  for (let y = 0; y < height; y += 4, cells += columns) {
    const row = image + y * width, other = y + 2 < height ? row + 2 * width : row;
    for (let x = 0; x < width; x += VECTOR) {
      const darker = i8x16.min_u(v128.load(row + x), v128.load(other + x));
      storeCells(cells + (x >> 2), i8x16.min_u(darker, i32x4.shr_u(darker, 16)));
    }
    const last = 4 * (columns - 1);
    if (last + 2 >= width) store<u8>(cells + columns - 1, min(load<u8>(row + last), load<u8>(other + last)));
  }
}

/** Makes each of `length` values the lighter, or the darker, of itself and the one at its place in `other`. */
function merge(values: i32, other: i32, length: i32, dark: bool): void {
  for (let at = 0; at < length; at += VECTOR) {
    const a = v128.load(values + at), b = v128.load(other + at);
    const within = i8x16.lt_s(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>min(length - at, VECTOR)));
    v128.store(values + at, v128.bitselect(dark ? i8x16.min_u(a, b) : i8x16.max_u(a, b), a, within));
  }
}

/** The lightest or darkest of each value and the two that are `stride` away from it. */
function widen(to: i32, from: i32, length: i32, stride: i32, dark: bool): void {
  memory.copy(to, from, length);
  merge(to, from + stride, length - stride, dark);
  merge(to + stride, from, length - stride, dark);
}

/** The lightest or darkest value within `radius` of each pixel. Each pass triples the window. It spoils `image`. */
export function spread(result: i32, image: i32, width: i32, height: i32, radius: i32, dark: bool): void {
  const length = width * height;
  for (let reached = 0; reached < radius; ) {
    const step = min(2 * reached + 1, radius - reached);
    for (let row = 0; row < length; row += width) widen(result + row, image + row, width, step, dark);
    widen(image, result, length, step * width, dark);
    reached += step;
  }
  memory.copy(result, image, length);
}

/** Divides each pixel by the shade of its cell's paper, taken as at least `darkest`. Within `noise` of it, it is white. */
export function divideByPaper(result: i32, image: i32, paper: i32, width: i32, height: i32, darkest: i32, noise: i32): void {
  for (let y = 0; y < height; y++, image += width, result += width) {
    const cells = paper + (y >> 2) * ((width + 3) >> 2);
    for (let x = 0; x < width; x += VECTOR) {
      const shades = cellsAt(cells + (x >> 2));
      const below = i8x16.sub_sat_u(shades, v128.load(image + x));
      let ink = v128.and(below, i8x16.gt_u(below, i8x16.splat(<i8>noise)));
      if (v128.any_true(ink)) {
        const divisors = f32x4.convert_i32x4_s(i32x4.max_s(i32x4.shr_u(shades, 24), i32x4.splat(darkest)));
        const gains = i32x4.trunc_sat_f32x4_s(f32x4.div(f32x4.splat(<f32>(WHITE << 8)), divisors));
        const left = i16x8.mul(i16x8.extend_low_i8x16_u(ink), v128.shuffle<i16>(gains, gains, 0, 0, 0, 0, 2, 2, 2, 2));
        const right = i16x8.mul(i16x8.extend_high_i8x16_u(ink), v128.shuffle<i16>(gains, gains, 4, 4, 4, 4, 6, 6, 6, 6));
        ink = i8x16.narrow_i16x8_u(i16x8.shr_u(left, 8), i16x8.shr_u(right, 8));
      }
      v128.store(result + x, v128.not(ink));
    }
  }
}

/** Lists the columns at which a row turns darker than the limits of its cells, and back. Gives their number. */
export function edgesOfRow(edges: i32, row: i32, limits: i32, width: i32): i32 {
  let count = 0, wasInk = 0;
  for (let x = 0; x <= width; x += VECTOR) {
    const ink = i8x16.bitmask(i8x16.lt_u(v128.load(row + x), cellsAt(limits + (x >> 2)))) & ((1 << min(width - x, VECTOR)) - 1);
    for (let turns = (ink ^ ((ink << 1) | wasInk)) & 0xffff; turns != 0; turns &= turns - 1)
      store<i32>(edges + 4 * count++, x + ctz(turns));
    wasInk = ink >> (VECTOR - 1);
  }
  return count;
}

/** So many pixels of a turned row come from within one vector's width. */
const STRETCH = 14;

@inline function isWhite(image: i32, width: i32, x: f64, fromY: f64, toY: f64): bool {
  let shades = i8x16.splat(-1);
  for (let y = <i32>min(fromY, toY); y <= <i32>max(fromY, toY) + 1; y++)
    shades = v128.and(shades, v128.load(image + y * width + <i32>x));
  return !v128.any_true(v128.not(shades));
}

/** Turns the image about its centre by less than a right angle, with white where it has no pixels. */
export function turn(result: i32, image: i32, width: i32, height: i32, cos: f64, sin: f64): void {
  memory.fill(result, <u8>WHITE, width * height);
  const middleX = <f64>width / 2, middleY = <f64>height / 2, lastX = <f64>(width - 1), lastY = <f64>(height - 1);
  for (let y = 0; y < height; y++, result += width) {
    const leftX = middleX - middleX * cos - (y - middleY) * sin, leftY = middleY - middleX * sin + (y - middleY) * cos;
    for (let start = 0; start < width; start += STRETCH) {
      let fromX = leftX + start * cos, fromY = leftY + start * sin;
      const toY = fromY + STRETCH * sin;
      if (fromX >= 0 && fromX < lastX && fromY >= 0 && toY >= 0 && fromY < lastY && toY < lastY && isWhite(image, width, fromX, fromY, toY))
        continue;
      for (let x = start; x < min(width, start + STRETCH); x++, fromX += cos, fromY += sin) {
        if (fromX < 0 || fromY < 0 || fromX >= lastX || fromY >= lastY) continue;
        const column = <i32>fromX, row = <i32>fromY, at = image + row * width + column;
        const a: i32 = load<u8>(at), b: i32 = load<u8>(at, 1), c: i32 = load<u8>(at + width), d: i32 = load<u8>(at + width, 1);
        const upper = a + (b - a) * (fromX - column), lower = c + (d - c) * (fromX - column);
        store<u8>(result + x, <i32>(upper + (lower - upper) * (fromY - row) + 0.5));
      }
    }
  }
}

/**
 * Makes each of `columns` columns of the result from `taps` rows of the image. For each, `filters` has 32-bit integers:
 * the first of the rows, and their weights in 16,384ths.
 */
export function rowsToColumns(result: i32, image: i32, filters: i32, width: i32, columns: i32, taps: i32): void {
  const blended = result + width * columns;
  for (let column = 0; column < columns; column++, filters += 4 * (taps + 1)) {
    const first = image + load<i32>(filters) * width;
    for (let x = 0; x < width; x += VECTOR / 2) {
      let left = i32x4.splat(1 << 13), right = left;
      for (let tap = 0; tap < taps; tap++) {
        const shades = v128.load8x8_u(first + tap * width + x), weight = v128.load16_splat(filters + 4 * tap, 4);
        left = i32x4.add(left, i32x4.extmul_low_i16x8_s(shades, weight));
        right = i32x4.add(right, i32x4.extmul_high_i16x8_s(shades, weight));
      }
      const sums = i16x8.narrow_i32x4_s(i32x4.shr_s(left, 14), i32x4.shr_s(right, 14));
      v128.store64_lane(blended + x, i8x16.narrow_i16x8_u(sums, sums), 0);
    }
    for (let x = 0, at = result + column; x < width; x++, at += columns) store<u8>(at, load<u8>(blended + x));
  }
}
