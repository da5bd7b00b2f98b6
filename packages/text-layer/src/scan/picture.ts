import type { Box, Limits } from '@pdfx/core';
import { attempt, pastLimit } from '../allowance.ts';
import type { Placement, Shape } from '../content/canvas.ts';
import { holdsPoint } from '../content/matrix.ts';
import { colorOf } from '../content/state-operators.ts';
import { type Codecs, type EncodedImage, pixelsOf, type Samples } from '../pdfjs/codecs.ts';
import { type ColorSpace, deviceSpace, parseColorSpace } from '../pdfjs/colors.ts';
import { type BaseStream, type Dict, listAt, streamAt } from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';

/** The grey at a point, from 0 (black) to 255. */
export type GreyAt = (x: number, y: number) => number;

const WHITE = 255;

const greyOf = (color: number): number => ((color >> 16) * 77 + ((color >> 8) & 255) * 150 + (color & 255) * 29) >> 8;

function spaceOf(dict: Dict, components: number | undefined): ColorSpace {
  const declared = dict.has('ColorSpace')
    ? attempt(() => parseColorSpace(dict.get('ColorSpace'), undefined, dict.xref!))
    : undefined;
  if (declared && declared.numComps === (components ?? declared.numComps)) return declared;
  // One more component than a colour takes is its alpha.
  return deviceSpace((components ?? 1) < 3 ? 1 : 3);
}

/** Reads samples where they are asked for: a page's words need a few thousand of its millions. `x` and `y` run from 0 to 1. */
function samplerOf(dict: Dict, { data, width, height, bits, components }: Samples): GreyAt {
  const space = spaceOf(dict, components);
  const pixelBits = bits * (components ?? space.numComps);
  const rowBytes = Math.ceil((width * pixelBits) / 8);
  const used = Math.min(bits, 8);
  const highest = (1 << used) - 1;
  const [first = 0, last = 0] = listAt(dict, 'Decode') as number[];
  const levelOf = (sample: number): number =>
    (first > last ? highest - sample : sample) / (space.name === 'Indexed' ? 1 : highest);
  const values = new Float64Array(space.numComps);
  const greys =
    space.numComps === 1
      ? Array.from({ length: highest + 1 }, (_, sample) => greyOf(colorOf(space, [levelOf(sample)])))
      : undefined;
  return (x, y) => {
    const row = Math.floor(y * height) * rowBytes;
    const pixel = Math.floor(x * width) * pixelBits;
    for (let component = 0, bit = pixel; component < values.length; component++, bit += bits) {
      const sample = ((data[row + (bit >> 3)] ?? WHITE) >> (8 - used - (bit & 7))) & highest;
      if (greys) return greys[sample]!;
      values[component] = levelOf(sample);
    }
    return greyOf(colorOf(space, values));
  };
}

/** One image as it lies on the page. */
interface Layer {
  box: Box;
  placement: Placement;
  opacity: number;
  grey: GreyAt;
  /** From 0, where it lets what lies under it show, to 255. */
  cover: GreyAt | undefined;
}

async function layerOf(shape: Shape, sampled: (stream: BaseStream) => Promise<GreyAt>): Promise<Layer> {
  const placement = shape.placement!;
  const { stream, color } = placement;
  const grey = await sampled(stream);
  const layer = { box: shape, placement, opacity: shape.opacity, grey, cover: undefined };
  // A stencil paints where its samples are 0.
  const inverse =
    (stencil: GreyAt): GreyAt =>
    (x, y) =>
      WHITE - stencil(x, y);
  if (stream.dict.get('ImageMask') === true)
    return { ...layer, grey: () => greyOf(Math.max(0, color)), cover: inverse(grey) };
  const softMask = streamAt(stream.dict, 'SMask');
  if (softMask) return { ...layer, cover: await sampled(softMask) };
  const mask = streamAt(stream.dict, 'Mask');
  if (mask) return { ...layer, cover: inverse(await sampled(mask)) };
  // The colour that is keyed out is the paper's.
  return stream.dict.has('Mask') ? { ...layer, cover: inverse(grey) } : layer;
}

function paintLayer(under: number, { box, placement, opacity, grey, cover }: Layer, x: number, y: number): number {
  if (!holdsPoint(box, x, y)) return under;
  const { a, b, c, d, e, f } = placement.ctm;
  const area = a * d - b * c;
  const across = ((x - e) * d - (y - f) * c) / area;
  const down = 1 - ((y - f) * a - (x - e) * b) / area;
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return under;
  const share = cover ? (opacity * cover(across, down)) / WHITE : opacity;
  return share === 0 ? under : under + (grey(across, down) - under) * share;
}

/** What a page's images show together, on white paper. One that cannot be decoded shows nothing, and is reported. */
export async function composePictures(
  shapes: readonly Shape[],
  codecs: Codecs,
  limits: Limits,
  onFailure: (error: unknown) => void,
): Promise<GreyAt> {
  let pixels = 0;
  const sampled = async (stream: BaseStream): Promise<GreyAt> => {
    const image: EncodedImage = { dict: stream.dict, bytes: salvageBytes(stream).bytes };
    pixels += pixelsOf(image);
    if (pixels > limits.maxPixels) throw pastLimit("The page's images have more pixels", 'maxPixels', limits);
    return samplerOf(stream.dict, await codecs.decode(image));
  };
  const layers: Layer[] = [];
  for (const shape of shapes)
    if (shape.placement) await layerOf(shape, sampled).then((layer) => layers.push(layer), onFailure);
  return (x, y) => {
    let grey = WHITE;
    for (const layer of layers) grey = paintLayer(grey, layer, x, y);
    return grey;
  };
}
