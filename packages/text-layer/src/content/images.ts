import { attempt } from '../allowance.ts';
import { parseColorSpace } from '../pdfjs/colors.ts';
import { type BaseStream, type Dict, listAt, numberAt, streamAt } from '../pdfjs/objects.ts';
import { decodesFully } from '../pdfjs/streams.ts';
import { keepsAxes, transformRect } from './matrix.ts';
import type { Outline } from './outline.ts';
import type { Image, Painter } from './painter.ts';
import { Path } from './path.ts';
import { addShape, isThin } from './shapes.ts';
import type { State } from './state.ts';
import { colorOf } from './state-operators.ts';

const UNIT_SQUARE = [0, 0, 1, 1];
const POINTS_AN_INCH = 72;
/** An image of one colour packs into less than this many bytes. Larger ones are not decoded. */
const MAX_FLAT_BYTES = 2048;

/** The components, from 0 to 1, that every pixel of an image has. */
function flatSample(image: BaseStream, components: number): number[] | undefined {
  const { dict } = image;
  const bits = numberAt(dict, 'BitsPerComponent') ?? 1;
  if (
    !decodesFully(image) ||
    (numberAt(dict, 'Length') ?? 0) > MAX_FLAT_BYTES ||
    (bits !== 8 && bits * components !== 1)
  )
    return undefined;
  const data = image.getBytes();
  const inverted = listAt(dict, 'Decode')[0] === 1;
  if (data.length < components) return undefined;
  if (bits === 8) {
    // Every pixel equals the next.
    if (Buffer.compare(data.subarray(components), data.subarray(0, -components)) !== 0) return undefined;
    return Array.from(data.subarray(0, components), (byte) => (inverted ? 1 - byte / 255 : byte / 255));
  }
  const width = numberAt(dict, 'Width') ?? 1;
  const rowBytes = Math.ceil(width / 8);
  const bit = data[0]! >> 7;
  const padding = (at: number): number => (at % rowBytes === rowBytes - 1 ? rowBytes * 8 - width : 0);
  return data.every((byte, at) => (byte ^ (bit * 255)) >> padding(at) === 0) ? [inverted ? 1 - bit : bit] : undefined;
}

function flatColor({ file, resources }: Painter, image: BaseStream): number | undefined {
  if ((numberAt(image.dict, 'Length') ?? 0) > MAX_FLAT_BYTES) return undefined;
  const space = parseColorSpace(image.dict.get('ColorSpace'), resources, file.xref);
  const sample = flatSample(image, space.numComps);
  const highestIndex = 2 ** (numberAt(image.dict, 'BitsPerComponent') ?? 1) - 1;
  return sample && colorOf(space, space.name === 'Indexed' ? [sample[0]! * highestIndex] : sample);
}

function isOpaque(dict: Dict): boolean {
  const softMask = streamAt(dict, 'SMask');
  return softMask ? flatSample(softMask, 1)?.[0] === 1 : !dict.has('Mask') && !numberAt(dict, 'SMaskInData');
}

/** Boxes and lines are often drawn as images of one colour, so small images are looked into. */
export function describeImage(painter: Painter, image: BaseStream): Image {
  const { dict } = image;
  const pixels = attempt(() => (numberAt(dict, 'Width') ?? 0) * (numberAt(dict, 'Height') ?? 0)) ?? 0;
  if (dict.get('ImageMask') !== true)
    return {
      stream: image,
      pixels,
      opaque: attempt(() => isOpaque(dict)) ?? false,
      ink: attempt(() => flatColor(painter, image)) ?? 'mixed',
    };
  // A stencil paints the fill colour where its samples are 0.
  const opaque = attempt(() => flatSample(image, 1))?.[0] === 0;
  return { stream: image, pixels, opaque, ink: opaque ? 'fill' : 'mixed' };
}

/** Of an image that is turned. */
function outlineOf({ ctm, clipOutline }: State): Outline {
  const path = new Path();
  path.rectangle(ctm, 0, 0, 1, 1);
  return path.outline('nonzero', clipOutline);
}

export function paintImage(painter: Painter, { stream, pixels, opaque, ink }: Image): void {
  const { ctm, fillColor } = painter.state;
  const box = transformRect(UNIT_SQUARE, ctm);
  const outline = keepsAxes(ctm) ? undefined : outlineOf(painter.state);
  const kind = isThin(box) ? 'rule' : opaque && !outline && ink !== 'mixed' ? 'fill' : 'image';
  const shape = addShape(painter, kind, box, ink, opaque, outline);
  if (!shape) return;
  shape.placement = stream && { stream, ctm, color: fillColor };
  shape.dpi = POINTS_AN_INCH * Math.sqrt(pixels / Math.abs(ctm.a * ctm.d - ctm.b * ctm.c)) || 0;
}
