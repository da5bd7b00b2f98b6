// The arithmetic of Tesseract's line networks, in AssemblyScript, for WebAssembly's 128-bit vectors.
// Activations are 16-bit integers from -127 to 127. Weights come in blocks of 16 outputs: for each pair of inputs,
// four vectors with the two weights of four outputs each. All parameters of type usize are addresses or byte counts.

const VECTOR: usize = 16;
const BLOCK: usize = 4 * VECTOR;

@inline function add(sum: v128, weights: v128, pair: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(weights, pair));
}

/** Adds one block of outputs for two rows of inputs, which share the loads of the weights. */
@inline function addTwoRows(weights: usize, input: usize, inputBytes: usize, sums: usize, sumBytes: usize): void {
  const below = sums + sumBytes;
  let a0 = v128.load(sums), a1 = v128.load(sums, 16), a2 = v128.load(sums, 32), a3 = v128.load(sums, 48);
  let b0 = v128.load(below), b1 = v128.load(below, 16), b2 = v128.load(below, 32), b3 = v128.load(below, 48);
  const end = input + inputBytes;
  do {
    const a = v128.load32_splat(input), b = v128.load32_splat(input + inputBytes);
    const w0 = v128.load(weights), w1 = v128.load(weights, 16);
    a0 = add(a0, w0, a); b0 = add(b0, w0, b);
    a1 = add(a1, w1, a); b1 = add(b1, w1, b);
    const w2 = v128.load(weights, 32), w3 = v128.load(weights, 48);
    a2 = add(a2, w2, a); b2 = add(b2, w2, b);
    a3 = add(a3, w3, a); b3 = add(b3, w3, b);
    weights += BLOCK;
    input += 4;
  } while (input < end);
  v128.store(sums, a0); v128.store(sums, a1, 16); v128.store(sums, a2, 32); v128.store(sums, a3, 48);
  v128.store(below, b0); v128.store(below, b1, 16); v128.store(below, b2, 32); v128.store(below, b3, 48);
}

@inline function addRow(weights: usize, input: usize, inputBytes: usize, sums: usize): void {
  let a0 = v128.load(sums), a1 = v128.load(sums, 16), a2 = v128.load(sums, 32), a3 = v128.load(sums, 48);
  const end = input + inputBytes;
  do {
    const a = v128.load32_splat(input), b = v128.load32_splat(input, 4);
    a0 = add(add(a0, v128.load(weights), a), v128.load(weights, 64), b);
    a1 = add(add(a1, v128.load(weights, 16), a), v128.load(weights, 80), b);
    a2 = add(add(a2, v128.load(weights, 32), a), v128.load(weights, 96), b);
    a3 = add(add(a3, v128.load(weights, 48), a), v128.load(weights, 112), b);
    weights += 2 * BLOCK;
    input += 8;
  } while (input < end);
  v128.store(sums, a0); v128.store(sums, a1, 16); v128.store(sums, a2, 32); v128.store(sums, a3, 48);
}

/** Adds the product of each row of `input` with the weights to its row of 32-bit `sums`. `inputs` is a multiple of 4. */
export function multiply(weights: usize, input: usize, sums: usize, rows: usize, inputs: usize, outputs: usize): void {
  const inputBytes = inputs * 2, sumBytes = outputs * 4;
  for (let block: usize = 0; block < sumBytes; block += BLOCK, weights += 32 * inputs) {
    let row: usize = 0;
    for (; row + 1 < rows; row += 2)
      addTwoRows(weights, input + row * inputBytes, inputBytes, sums + row * sumBytes + block, sumBytes);
    if (row < rows) addRow(weights, input + row * inputBytes, inputBytes, sums + row * sumBytes + block);
  }
}

@inline function polynomial(x: v128, a: f32, b: f32, c: f32): v128 {
  return f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(f32x4.splat(a), x), f32x4.splat(b)), x), f32x4.splat(c));
}

/** Padé's approximant of orders 5 and 4, within 0.0014: less than half a step of the activations. */
@inline function tanh(value: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, f32x4.splat(-3.646)), f32x4.splat(3.646));
  const square = f32x4.mul(x, x);
  return f32x4.div(f32x4.mul(x, polynomial(square, 1, 105, 945)), polynomial(square, 15, 420, 945));
}

/** The logistic function of twice the value. */
@inline function gate(half: v128): v128 {
  return f32x4.add(f32x4.mul(tanh(half), f32x4.splat(0.5)), f32x4.splat(0.5));
}

@inline function scaled(sums: usize, scales: usize): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums)), v128.load(scales));
}

/** Adding 1.5 times 2 to the 23rd leaves the rounded value in the low bits of a float. */
@inline function storeActivations(at: usize, values: v128): void {
  const bits = f32x4.add(f32x4.mul(values, f32x4.splat(127)), f32x4.splat(12582912));
  v128.store64_lane(at, v128.shuffle<i16>(bits, bits, 0, 2, 4, 6, 0, 2, 4, 6), 0);
}

/** One step of an LSTM for each row. A block of `sums` holds the input and the three gates of four cells. */
export function stepCells(sums: usize, scales: usize, states: usize, output: usize, rows: usize, cells: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let scale = scales; scale < scales + 16 * cells; scale += BLOCK, sums += BLOCK, states += VECTOR, output += 8) {
      const entering = f32x4.mul(tanh(scaled(sums, scale)), gate(scaled(sums + 16, scale + 16)));
      const state = f32x4.add(f32x4.mul(v128.load(states), gate(scaled(sums + 32, scale + 32))), entering);
      v128.store(states, state);
      storeActivations(output, f32x4.mul(tanh(state), gate(scaled(sums + 48, scale + 48))));
    }
  }
}

/**
 * Sixteen filters of 3 by 3 pixels, and the greatest of each in every square of 3 by 3. `image` has a border of one
 * pixel and `stride` pixels a row; a filter has four weights for each of its rows, the last of them zero.
 */
export function convolve(
  weights: usize, biases: usize, scales: usize, image: usize, stride: usize, output: usize, rows: usize, columns: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < columns; column++, output += 32) {
      let m0 = i32x4.splat(i32.MIN_VALUE), m1 = m0, m2 = m0, m3 = m0;
      for (let pixel: usize = 0; pixel < 9; pixel++) {
        const corner = image + 2 * ((3 * row + pixel / 3) * stride + 3 * column + pixel % 3);
        let a0 = v128.load(biases), a1 = v128.load(biases, 16), a2 = v128.load(biases, 32), a3 = v128.load(biases, 48);
        for (let line = corner, at = weights; at < weights + 6 * BLOCK; line += 2 * stride, at += 2 * BLOCK) {
          const a = v128.load32_splat(line), b = v128.load32_splat(line, 4);
          a0 = add(add(a0, v128.load(at), a), v128.load(at, 64), b);
          a1 = add(add(a1, v128.load(at, 16), a), v128.load(at, 80), b);
          a2 = add(add(a2, v128.load(at, 32), a), v128.load(at, 96), b);
          a3 = add(add(a3, v128.load(at, 48), a), v128.load(at, 112), b);
        }
        m0 = i32x4.max_s(m0, a0); m1 = i32x4.max_s(m1, a1); m2 = i32x4.max_s(m2, a2); m3 = i32x4.max_s(m3, a3);
      }
      storeActivations(output, tanh(f32x4.mul(f32x4.convert_i32x4_s(m0), v128.load(scales))));
      storeActivations(output + 8, tanh(f32x4.mul(f32x4.convert_i32x4_s(m1), v128.load(scales, 16))));
      storeActivations(output + 16, tanh(f32x4.mul(f32x4.convert_i32x4_s(m2), v128.load(scales, 32))));
      storeActivations(output + 24, tanh(f32x4.mul(f32x4.convert_i32x4_s(m3), v128.load(scales, 48))));
    }
  }
}

/** Starts each row of `sums` from the biases. */
export function fillRows(biases: usize, sums: usize, rows: usize, outputs: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let at = biases; at < biases + 4 * outputs; at += VECTOR, sums += VECTOR) v128.store(sums, v128.load(at));
  }
}

/** Turns each row of `sums` into floats, in place. */
export function scaleRows(scales: usize, sums: usize, rows: usize, outputs: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let at = scales; at < scales + 4 * outputs; at += VECTOR, sums += VECTOR) v128.store(sums, scaled(sums, at));
  }
}
