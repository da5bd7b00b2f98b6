import type { Limits } from '@pdfx/core';
import { attempt, pastLimit } from '../allowance.ts';
import type { Shape } from '../content/canvas.ts';
import { holdsPoint } from '../content/matrix.ts';
import { colorOf } from '../content/state-operators.ts';
import { type Codecs, type EncodedImage, pixelsOf, type Samples } from '../pdfjs/codecs.ts';
import { type ColorSpace, deviceSpace, parseColorSpace } from '../pdfjs/colors.ts';
import { type BaseStream, type Dict, listAt, streamAt } from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';
import { greyOf } from '../visible/color.ts';

const WHITE = 255;

function spaceOf(dict: Dict, components: number | undefined): ColorSpace {
  const declared = dict.has('ColorSpace')
    ? attempt(() => parseColorSpace(dict.get('ColorSpace'), undefined, dict.xref!))
    : undefined;
  if (declared && declared.numComps === (components ?? declared.numComps)) return declared;
  // One more component than a colour takes is its alpha.
  return deviceSpace((components ?? 1) < 3 ? 1 : 3);
}

/** Reads samples where they are asked for: a page's words need a few thousand of its millions. */
export class Sampler {
  private readonly samples: Samples;
  private readonly space: ColorSpace;
  private readonly pixelBits: number;
  private readonly rowBytes: number;
  /** Of a sample's bits, at most the first eight are used. */
  private readonly unusedBits: number;
  private readonly highest: number;
  private readonly inverted: boolean;
  private readonly levels: Float64Array;
  /** By sample, for a space of one component. */
  private readonly greys: Uint8Array | undefined;

  constructor(dict: Dict, samples: Samples) {
    const { width, bits, components } = samples;
    const space = spaceOf(dict, components);
    const [first = 0, last = 0] = listAt(dict, 'Decode') as number[];
    this.samples = samples;
    this.space = space;
    this.pixelBits = bits * (components ?? space.numComps);
    this.rowBytes = Math.ceil((width * this.pixelBits) / 8);
    this.unusedBits = 8 - Math.min(bits, 8);
    this.highest = 255 >> this.unusedBits;
    this.inverted = first > last;
    this.levels = new Float64Array(space.numComps);
    const greyOfSample = (_: unknown, sample: number): number => greyOf(colorOf(space, [this.levelOf(sample)]));
    this.greys = space.numComps === 1 ? Uint8Array.from({ length: this.highest + 1 }, greyOfSample) : undefined;
  }

  /** `x` and `y` run from 0 to 1. */
  greyAt(x: number, y: number): number {
    const { levels, greys } = this;
    const { data, width, height, bits } = this.samples;
    const row = Math.floor(y * height) * this.rowBytes;
    let bit = Math.floor(x * width) * this.pixelBits;
    for (let component = 0; component < levels.length; component++, bit += bits) {
      const sample = ((data[row + (bit >> 3)] ?? WHITE) >> (this.unusedBits - (bit & 7))) & this.highest;
      if (greys) return greys[sample]!;
      levels[component] = this.levelOf(sample);
    }
    return greyOf(colorOf(this.space, levels));
  }

  private levelOf(sample: number): number {
    return (this.inverted ? this.highest - sample : sample) / (this.space.name === 'Indexed' ? 1 : this.highest);
  }
}

/** One image as it lies on the page. */
export interface Layer {
  shape: Shape;
  /** A stencil has none, and paints in the colour of its placement. */
  image: Sampler | undefined;
  /** Tells how much it covers what lies under it: most where it is white, or, in a hard mask, where it is black. */
  mask: Sampler | undefined;
  hard: boolean;
}

async function layerOf(shape: Shape, sampled: (stream: BaseStream) => Promise<Sampler>): Promise<Layer> {
  const { stream } = shape.placement!;
  const image = await sampled(stream);
  if (stream.dict.get('ImageMask') === true) return { shape, image: undefined, mask: image, hard: true };
  const softMask = streamAt(stream.dict, 'SMask');
  const mask = softMask ?? streamAt(stream.dict, 'Mask');
  if (mask) return { shape, image, mask: await sampled(mask), hard: !softMask };
  // The colour that is keyed out is the paper's.
  return { shape, image, mask: stream.dict.has('Mask') ? image : undefined, hard: true };
}

/** The grey at a point once an image is painted there. */
export function paintLayer(under: number, { shape, image, mask, hard }: Layer, x: number, y: number): number {
  if (!holdsPoint(shape, x, y)) return under;
  const { ctm, color } = shape.placement!;
  const { a, b, c, d, e, f } = ctm;
  const area = a * d - b * c;
  const across = ((x - e) * d - (y - f) * c) / area;
  const down = 1 - ((y - f) * a - (x - e) * b) / area;
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return under;
  let share = shape.opacity;
  if (mask) share = (share * (hard ? WHITE - mask.greyAt(across, down) : mask.greyAt(across, down))) / WHITE;
  if (share === 0) return under;
  return under + ((image ? image.greyAt(across, down) : greyOf(Math.max(0, color))) - under) * share;
}

/** A page's images, in paint order. */
export type Picture = readonly Layer[];

/** The grey at a point of the page, from 0 (black) to 255. */
export function greyAt(picture: Picture, x: number, y: number): number {
  let grey = WHITE;
  for (let i = 0; i < picture.length; i++) grey = paintLayer(grey, picture[i]!, x, y);
  return grey;
}

/**
 * What a page's images show together, on white paper. One that cannot be decoded shows nothing, and is reported.
 * `decoded` keeps them, by their objects, until the next call: a letterhead is the same on every page.
 */
export async function composePictures(
  shapes: readonly Shape[],
  codecs: Pick<Codecs, 'decode'>,
  limits: Limits,
  onFailure: (error: unknown) => void,
  decoded: Map<string, Sampler> = new Map(),
): Promise<Picture> {
  let pixels = 0;
  const before = new Map(decoded);
  decoded.clear();
  const decode = async (stream: BaseStream): Promise<Sampler> => {
    const image: EncodedImage = { dict: stream.dict, bytes: salvageBytes(stream).bytes };
    pixels += pixelsOf(image);
    if (pixels > limits.maxPixels) throw pastLimit("The page's images have more pixels", 'maxPixels', limits);
    return new Sampler(stream.dict, await codecs.decode(image));
  };
  const sampled = async (stream: BaseStream): Promise<Sampler> => {
    const id = stream.dict.objId;
    if (id === null) return decode(stream);
    if (!decoded.has(id)) decoded.set(id, before.get(id) ?? (await decode(stream)));
    return decoded.get(id)!;
  };
  const layers: Layer[] = [];
  for (const shape of shapes)
    if (shape.placement) await layerOf(shape, sampled).then((layer) => layers.push(layer), onFailure);
  return layers;
}
