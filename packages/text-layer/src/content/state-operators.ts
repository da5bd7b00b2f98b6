import { attempt } from '../allowance.ts';
import { type ColorSpace, deviceSpace, parseColorSpace } from '../pdfjs/colors.ts';
import { asDict, asName, type Dict, dictAt, listAt, Name, numberAt } from '../pdfjs/objects.ts';
import { MIXED_COLOR, NO_COLOR } from './canvas.ts';
import type { Lexer } from './lexer.ts';
import { type Matrix, matrix, multiply } from './matrix.ts';
import type { Operators, Painter } from './painter.ts';
import type { State } from './state.ts';
import { selectFont } from './text.ts';

const matrixOperand = (operands: Lexer): Matrix =>
  matrix(
    operands.number(6),
    operands.number(5),
    operands.number(4),
    operands.number(3),
    operands.number(2),
    operands.number(1),
  );

const SPOT_FAMILIES = ['Separation', 'DeviceN'];

const channel = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 255);

/** Stands for a separation, or a set of them, that is named `None`. */
const NO_INK: ColorSpace = { name: 'None', numComps: 0, getRgb: () => new Uint8ClampedArray(3) };

/** 0xRRGGBB. */
export function colorOf(space: ColorSpace | undefined, components: ArrayLike<number>): number {
  if (!space || space.name === 'Pattern') return MIXED_COLOR;
  if (space.name === 'DeviceGray') return channel(components[0]!) * 0x010101;
  if (space.name === 'DeviceRGB')
    return (channel(components[0]!) << 16) | (channel(components[1]!) << 8) | channel(components[2]!);
  const rgb = attempt(() => space.getRgb(components, 0));
  return rgb ? (rgb[0]! << 16) | (rgb[1]! << 8) | rgb[2]! : MIXED_COLOR;
}

function colorOperand(space: ColorSpace | undefined, { values, count }: Lexer): number {
  if (space === NO_INK) return NO_COLOR;
  return count === space?.numComps ? colorOf(space, values) : MIXED_COLOR;
}

function parseSpace({ resources, file }: Painter, name: string): ColorSpace {
  const [family, colorants] = listAt(dictAt(resources, 'ColorSpace'), name);
  const isNone = (colorant: unknown): boolean => asName(file.xref.fetchIfRef(colorant)) === 'None';
  if (SPOT_FAMILIES.includes(asName(family) ?? '') && [colorants].flat().every(isNone)) return NO_INK;
  return parseColorSpace(Name.get(name), resources, file.xref);
}

function spaceOperand(painter: Painter, operands: Lexer): ColorSpace | undefined {
  const { colorSpaces, resources } = painter;
  const name = operands.text(operands.count - 1);
  const key = attempt(() => dictAt(resources, 'ColorSpace')?.getRaw(name)) ?? name;
  if (!colorSpaces.has(key))
    colorSpaces.set(
      key,
      attempt(() => parseSpace(painter, name)),
    );
  return colorSpaces.get(key);
}

/** A space starts as black, as its first entry, or as the full tint of its spot colours. */
function initialColor(space: ColorSpace | undefined): number {
  if (space === NO_INK) return NO_COLOR;
  if (space?.name.startsWith('Device')) return 0;
  return colorOf(space, new Float64Array(space?.numComps ?? 0).fill(space?.name === 'Alternate' ? 1 : 0));
}

/** The components before a pattern's name are the colour of one that has none of its own. */
function patternOperand({ resources }: Painter, operands: Lexer): State['fillPattern'] {
  const components = operands.count - 1;
  const entry = attempt(() => dictAt(resources, 'Pattern')?.getRaw(operands.text(components)));
  return { entry, tint: components > 0 ? colorOf(deviceSpace(components), operands.values) : 0 };
}

function setFill(painter: Painter, space: ColorSpace | undefined, operands: Lexer): void {
  const { state } = painter;
  state.fillPattern = space?.name === 'Pattern' ? patternOperand(painter, operands) : undefined;
  state.fillSpace = space;
  state.fillColor = colorOperand(space, operands);
}

function setStroke({ state }: Painter, space: ColorSpace | undefined, operands: Lexer): void {
  state.strokeSpace = space;
  state.strokeColor = colorOperand(space, operands);
}

function applyParameters(painter: Painter, parameters: Dict): void {
  const { state } = painter;
  state.fillAlpha = numberAt(parameters, 'ca') ?? state.fillAlpha;
  state.strokeAlpha = numberAt(parameters, 'CA') ?? state.strokeAlpha;
  state.lineWidth = numberAt(parameters, 'LW') ?? state.lineWidth;
  if (parameters.has('SMask')) state.softMask = dictAt(parameters, 'SMask') !== undefined;
  if (parameters.has('BM')) {
    const mode = asName(listAt(parameters, 'BM')[0]) ?? 'Normal';
    state.blendMode = mode === 'Compatible' ? 'Normal' : mode;
  }
  if (parameters.has('Font')) {
    const [font, size] = listAt(parameters, 'Font');
    selectFont(painter, font, Number(size));
  }
}

const fillInSpace: Operators[string] = (painter, operands) => setFill(painter, painter.state.fillSpace, operands);
const strokeInSpace: Operators[string] = (painter, operands) => setStroke(painter, painter.state.strokeSpace, operands);

export const STATE_OPERATORS: Operators = {
  cm({ state }, operands) {
    if (operands.count >= 6) state.ctm = multiply(matrixOperand(operands), state.ctm);
  },
  w({ state }, operands) {
    state.lineWidth = operands.number(1);
  },
  J({ state }, operands) {
    state.capped = operands.number(1) > 0;
  },
  d({ state }, operands) {
    // A solid line is `[] 0 d`.
    state.dashed = operands.count > 3;
  },
  gs(painter, operands) {
    const parameters = asDict(painter.resource('ExtGState', operands.text(operands.count - 1)));
    if (parameters) attempt(() => applyParameters(painter, parameters));
  },
  g: (painter, operands) => setFill(painter, deviceSpace(1), operands),
  G: (painter, operands) => setStroke(painter, deviceSpace(1), operands),
  rg: (painter, operands) => setFill(painter, deviceSpace(3), operands),
  RG: (painter, operands) => setStroke(painter, deviceSpace(3), operands),
  k: (painter, operands) => setFill(painter, deviceSpace(4), operands),
  K: (painter, operands) => setStroke(painter, deviceSpace(4), operands),
  cs(painter, operands) {
    painter.state.fillSpace = spaceOperand(painter, operands);
    painter.state.fillPattern = undefined;
    painter.state.fillColor = initialColor(painter.state.fillSpace);
  },
  CS(painter, operands) {
    painter.state.strokeSpace = spaceOperand(painter, operands);
    painter.state.strokeColor = initialColor(painter.state.strokeSpace);
  },
  sc: fillInSpace,
  scn: fillInSpace,
  SC: strokeInSpace,
  SCN: strokeInSpace,
};
