/** Reads the network and the dictionary out of one of Tesseract's integer models. */

/** Each output has a row of `inputs` weights and then its bias, and a scale that turns its sum into a real number. */
export interface Matrix {
  inputs: number;
  weights: Int8Array;
  scales: number[];
}

/** `matrices` are an LSTM's input and its input, forget and output gates, or the one of a fully connected layer. */
export interface StoredLayer {
  matrices: Matrix[];
  backwards: boolean;
}

export interface StoredModel {
  /** The filters, the LSTM down each column, those along the line, and the output. */
  layers: StoredLayer[];
  /** What each output writes; the blank writes nothing. */
  characters: string[];
  blank: number;
  /** The dictionary, as a graph whose edges bear the numbers of `names`. */
  words: { edges: Buffer; names: string[] };
}

const SECTIONS = { network: 17, words: 19, characters: 21, codes: 22 };
const CONTAINERS = ['Series', 'RTLReversed', 'XYTranspose'];
/** The bytes of settings that a layer without weights has. */
const SETTINGS: Readonly<Record<string, number>> = { Input: 20, Convolve: 8, Maxpool: 8 };
const HAS_LEARNING_RATES = 64;

class Cursor {
  private readonly bytes: Buffer;
  private at: number;

  constructor(bytes: Buffer, section: number) {
    this.bytes = bytes;
    this.at = Number(bytes.readBigInt64LE(4 + 8 * section));
  }

  take(length: number): Buffer {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  integer(): number {
    return this.take(4).readInt32LE();
  }

  text(): string {
    return this.take(this.integer()).toString();
  }

  line(): string {
    return this.take(this.bytes.indexOf('\n', this.at) + 1 - this.at).toString();
  }

  list<Item>(read: () => Item, length: number = this.integer()): Item[] {
    return Array.from({ length }, read);
  }
}

function readMatrix(cursor: Cursor): Matrix {
  cursor.take(1);
  const [outputs, columns] = [cursor.integer(), cursor.integer()];
  const { buffer, byteOffset } = cursor.take(1 + outputs * columns);
  const weights = new Int8Array(buffer, byteOffset + 1, outputs * columns);
  // The list of scales is padded for vector instructions.
  return { inputs: columns - 1, weights, scales: cursor.list(() => cursor.take(8).readDoubleLE()).slice(0, outputs) };
}

function readLayers(cursor: Cursor, backwards: boolean): StoredLayer[] {
  cursor.take(1);
  const type = cursor.text();
  const flags = cursor.take(18).readInt32LE(2);
  cursor.text();
  if (CONTAINERS.includes(type)) {
    const layers = cursor.list(() => readLayers(cursor, backwards || type === 'RTLReversed')).flat();
    if (flags & HAS_LEARNING_RATES) cursor.take(4 * cursor.integer());
    return layers;
  }
  if (type in SETTINGS) {
    cursor.take(SETTINGS[type]!);
    return [];
  }
  if (type.endsWith('LSTM')) cursor.integer();
  return [{ matrices: cursor.list(() => readMatrix(cursor), type.endsWith('LSTM') ? 4 : 1), backwards }];
}

/** What each output of the network writes. `names` are the model's characters in the order of their numbers. */
function readCharacters(bytes: Buffer, names: readonly string[]): string[] {
  const cursor = new Cursor(bytes, SECTIONS.codes);
  const readCode = (): number => {
    cursor.take(1);
    return cursor.list(() => cursor.integer())[0]!;
  };
  const characters: string[] = [];
  for (const [index, code] of cursor.list(readCode).entries()) characters[code] ??= index === 0 ? ' ' : names[index]!;
  return characters;
}

export function parseModel(bytes: Buffer): StoredModel {
  const network = new Cursor(bytes, SECTIONS.network);
  const layers = readLayers(network, false);
  network.text();
  const blank = network.take(16).readInt32LE(12);
  const table = new Cursor(bytes, SECTIONS.characters);
  const names = table.list(() => table.line().split(' ')[0]!, Number(table.line()));
  const graph = new Cursor(bytes, SECTIONS.words);
  const edges = graph.take(8 * graph.take(10).readInt32LE(6));
  return { layers, characters: readCharacters(bytes, names).with(blank, ''), blank, words: { edges, names } };
}
