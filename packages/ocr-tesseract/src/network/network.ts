import { type Grey, WHITE } from '../image/grey.ts';
import { Kernel } from '../kernel.ts';
import type { Matrix, StoredLayer } from './traineddata.ts';

/** A layer in the kernel's memory. `recurrent` weighs an LSTM's last output. */
interface Layer {
  inputs: number;
  outputs: number;
  weights: number;
  recurrent: number;
  biases: number;
  scales: number;
  backwards: boolean;
}

/** One output of a stored matrix, with a factor for its scale. */
type Row = readonly [matrix: Matrix, output: number, factor: number];

/** The pixels of a line that make one step, and the outputs in one block of weights. */
export const STEP = 3;
const BLOCK = 16;
/** The activation that stands for 1. */
const ONE = 127;
/** So many columns are taken down at once, so that their sums stay in the processor's cache. */
const COLUMNS = 32;

/** The stored filters list their pixels column by column; the kernel wants rows of four. */
const FILTER_INPUTS = [0, 3, 6, -1, 1, 4, 7, -1, 2, 5, 8, -1];

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);
const rowsOf = (matrix: Matrix): Row[] => matrix.scales.map((_, output) => [matrix, output, 1]);

/** Four cells to a block, each with its input and then its gates, whose logistic the kernel takes at half scale. */
const gateRows = (matrices: readonly Matrix[]): Row[] =>
  range(0, 4 * matrices[0]!.scales.length).map((row) => {
    const gate = (row >> 2) & 3;
    return [matrices[gate]!, 4 * (row >> 4) + (row & 3), gate === 0 ? 1 : 0.5];
  });

/** What the networks were trained to take for black: the lower quartile of the strokes that a row crosses. */
function inkLevel(row: Uint8Array): number {
  const strokes = row.filter((shade, x) => shade < row[x - 1]! && shade <= row[x + 1]!).sort();
  return Math.min(strokes[strokes.length >> 2] ?? 0, WHITE / 2);
}

/** What a network is given for each shade of a strip: from `-ONE` for its ink to `ONE` for white. */
export function levelsOf({ data, width, height }: Grey): Int16Array {
  const black = inkLevel(data.subarray((height >> 1) * width, ((height >> 1) + 1) * width));
  return Int16Array.from({ length: WHITE + 1 }, (_, shade) =>
    Math.round(ONE * Math.max(-1, (2 * (shade - black)) / (WHITE - black) - 1)),
  );
}

/** One of Tesseract's line networks, run with vector instructions and without Tesseract. */
export class Network {
  private readonly kernel = new Kernel<'fillRows' | 'multiply' | 'stepCells' | 'convolve' | 'scaleRows'>('network');
  private readonly filters: Layer;
  private readonly lstms: Layer[];
  private readonly output: Layer;
  private readonly classes: number;
  private readonly weightBytes: number;

  constructor(stored: readonly StoredLayer[]) {
    const [filters, output] = [stored[0]!.matrices[0]!, stored.at(-1)!.matrices[0]!];
    this.filters = this.pack(rowsOf(filters), FILTER_INPUTS, [], false);
    this.lstms = stored.slice(1, -1).map(({ matrices, backwards }) => {
      const cells = matrices[0]!.scales.length;
      const inputs = matrices[0]!.inputs - cells;
      return this.pack(gateRows(matrices), range(0, inputs), range(inputs, cells), backwards);
    });
    this.output = this.pack(rowsOf(output), range(0, output.inputs), [], false);
    this.classes = output.scales.length;
    this.weightBytes = this.kernel.used;
  }

  /** For each step along the strip, the log odds of each class. They are good until the next run. */
  run(strip: Grey): Float32Array[] {
    const { kernel, filters, output, classes } = this;
    const [down, ...along] = this.lstms as [Layer, ...Layer[]];
    const [rows, steps] = [Math.floor(strip.height / STEP), Math.floor(strip.width / STEP)];
    kernel.used = this.weightBytes;
    const image = this.load(strip);
    const features = kernel.allocate(2 * rows * COLUMNS * filters.outputs);
    let values = kernel.allocate((steps * down.outputs) / 2);
    const scratch = kernel.used;
    for (let left = 0; left < steps; left += COLUMNS, kernel.used = scratch) {
      const columns = Math.min(COLUMNS, steps - left);
      const { weights, biases, scales } = filters;
      kernel.run.convolve(weights, biases, scales, image + 2 * STEP * left, strip.width + 3, features, rows, columns);
      const bytes = (columns * down.outputs) / 2;
      const last = this.runLstm(down, features, rows, columns) + (rows - 1) * bytes;
      new Uint8Array(kernel.buffer).copyWithin(values + (left * down.outputs) / 2, last, last + bytes);
    }
    for (const layer of along) values = this.runLstm(layer, values, steps, 1);
    const at = this.weigh(output, values, steps);
    kernel.run.scaleRows(output.scales, at, steps, output.outputs);
    const { buffer } = kernel;
    return range(0, steps).map((step) => new Float32Array(buffer, at + 4 * step * output.outputs, classes));
  }

  private pack(rows: readonly Row[], inputs: number[], recurrent: number[], backwards: boolean): Layer {
    const outputs = Math.ceil(rows.length / BLOCK) * BLOCK;
    const packed = (columns: readonly number[]): number => {
      const weights = new Int16Array(outputs * columns.length);
      for (const [row, [matrix, output]] of rows.entries()) {
        const [from, to] = [output * (matrix.inputs + 1), (row - (row % BLOCK)) * columns.length + 2 * (row % BLOCK)];
        for (let input = 0; input < columns.length; input++) {
          if (columns[input]! >= 0)
            weights[to + BLOCK * (input & ~1) + (input & 1)] = matrix.weights[from + columns[input]!]!;
        }
      }
      return this.kernel.store(weights);
    };
    const [biases, scales] = [new Int32Array(outputs), new Float32Array(outputs)];
    for (const [row, [matrix, output, factor]] of rows.entries()) {
      biases[row] = ONE * matrix.weights[(output + 1) * (matrix.inputs + 1) - 1]!;
      scales[row] = (factor * matrix.scales[output]!) / ONE;
    }
    const addresses = {
      weights: packed(inputs),
      recurrent: packed(recurrent),
      biases: this.kernel.store(biases),
      scales: this.kernel.store(scales),
    };
    return { inputs: inputs.length, outputs, ...addresses, backwards };
  }

  /** The strip in a white border. */
  private load(strip: Grey): number {
    const { data, width, height } = strip;
    const stride = width + 3;
    const levels = levelsOf(strip);
    const image = new Int16Array(stride * (height + 2)).fill(ONE);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) image[(y + 1) * stride + x + 1] = levels[data[y * width + x]!]!;
    return this.kernel.store(image);
  }

  private weigh({ weights, biases, inputs, outputs }: Layer, input: number, rows: number): number {
    const sums = this.kernel.allocate(4 * rows * outputs);
    this.kernel.run.fillRows(biases, sums, rows, outputs);
    this.kernel.run.multiply(weights, input, sums, rows, inputs, outputs);
    return sums;
  }

  /** Each step has the inputs of `lanes` separate sequences. The inputs of all steps are weighed at once. */
  private runLstm(layer: Layer, input: number, steps: number, lanes: number): number {
    const { kernel } = this;
    const cells = layer.outputs / 4;
    const sums = this.weigh(layer, input, steps * lanes);
    const states = kernel.store(new Float32Array(lanes * cells));
    const stepBytes = 2 * lanes * cells;
    const output = kernel.allocate(steps * stepBytes);
    const direction = layer.backwards ? -1 : 1;
    for (let done = 0, step = layer.backwards ? steps - 1 : 0; done < steps; done++, step += direction) {
      const [stepSums, stepOutput] = [sums + 8 * step * stepBytes, output + step * stepBytes];
      if (done > 0)
        kernel.run.multiply(layer.recurrent, stepOutput - direction * stepBytes, stepSums, lanes, cells, layer.outputs);
      kernel.run.stepCells(stepSums, layer.scales, states, stepOutput, lanes, cells);
    }
    return output;
  }
}
