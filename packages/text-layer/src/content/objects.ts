import { allowance, attempt, pastLimit } from '../allowance.ts';
import { BaseStream, type Dict, dictAt, nameAt, numberAt, numbersAt } from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';
import type { Interpreter, Operators } from './interpreter.ts';
import type { Lexer } from './lexer.ts';
import { closeMarks } from './marks.ts';
import { intersect, keepsAxes, matrixFrom, multiply, transformRect } from './matrix.ts';
import { addShape, isThin } from './shapes.ts';
import { blendingOf, type State } from './state.ts';

/** An XObject: a form with its content, or an image without its pixels. */
export interface Form {
  dict: Dict;
  content: Uint8Array | undefined;
}

const UNIT_SQUARE = [0, 0, 1, 1];
const POINTS_AN_INCH = 72;
/** Setting a form up takes as long as this many operators. */
const FORM_COST = 10;

function paintImage(painter: Interpreter, width: number, height: number, opaque: boolean): void {
  const { ctm } = painter.state;
  const box = transformRect(UNIT_SQUARE, ctm);
  const shape = addShape(painter, isThin(box) ? 'rule' : 'image', box, 'mixed', opaque && keepsAxes(ctm));
  if (shape) shape.dpi = POINTS_AN_INCH * Math.sqrt((width * height) / Math.abs(ctm.a * ctm.d - ctm.b * ctm.c)) || 0;
}

const isOpaqueImage = (image: Dict): boolean =>
  image.get('ImageMask') !== true && !image.has('SMask') && !image.has('Mask') && !numberAt(image, 'SMaskInData');

export function loadForm({ losses }: Interpreter, stream: BaseStream): Form {
  if (nameAt(stream.dict, 'Subtype') === 'Image') return { dict: stream.dict, content: undefined };
  const { bytes, whole } = salvageBytes(stream);
  if (!whole) losses.add('content');
  return { dict: stream.dict, content: bytes };
}

function stateInside(outside: State, form: Dict): State {
  const state = { ...outside, ctm: multiply(matrixFrom(numbersAt(form, 'Matrix', 6)), outside.ctm) };
  const bounds = numbersAt(form, 'BBox', 4);
  if (bounds) state.clip = intersect(state.clip, transformRect(bounds, state.ctm));
  if (!form.has('Group')) return state;
  // A group is painted plainly and then laid on the page as a whole.
  const group = { groupAlpha: outside.groupAlpha * outside.fillAlpha, groupBlendMode: blendingOf(outside) };
  return Object.assign(state, group, { fillAlpha: 1, strokeAlpha: 1, blendMode: 'Normal', softMask: false });
}

export function runForm(painter: Interpreter, form: Form): void {
  const { dict, content } = form;
  const { state, saved, resources, running, tagOf, switchedOff, marks, file } = painter;
  const { limits } = allowance;
  if (running.length >= limits.maxNesting) throw pastLimit('Forms are nested deeper', 'maxNesting', limits);
  if (!content) return;
  allowance.spendOperators(FORM_COST);
  // Reading it again is as much work as inflating it again.
  allowance.spendBytes(content.length);
  const openMarks = marks.length;
  running.push(form);
  painter.state = stateInside(state, dict);
  painter.saved = [];
  painter.resources = dictAt(dict, 'Resources') ?? resources;
  painter.tagOf = file.tags.tagsOf(dict);
  painter.switchedOff ||= file.layers.isOff(dict.get('OC'));
  painter.run(content);
  closeMarks(painter, openMarks);
  running.pop();
  Object.assign(painter, { state, saved, resources, tagOf, switchedOff });
}

function findForm(painter: Interpreter, name: string): Form | undefined {
  const key = attempt(() => dictAt(painter.resources, 'XObject')?.getRaw(name));
  if (painter.forms.has(key)) return painter.forms.get(key);
  const stream = painter.resource('XObject', name);
  const form = stream instanceof BaseStream ? loadForm(painter, stream) : undefined;
  if (form) painter.forms.set(key, form);
  return form;
}

function inlineNumber(operands: Lexer, short: string, long: string): number {
  const index = Math.max(operands.after(short), operands.after(long));
  return index < 0 ? 0 : operands.number(operands.count - index);
}

export const OBJECT_OPERATORS: Operators = {
  Do(painter, operands) {
    const form = findForm(painter, operands.text(operands.count - 1));
    if (!form) painter.losses.add('picture');
    else if (form.content) runForm(painter, form);
    else if (!painter.file.layers.isOff(form.dict.get('OC')))
      paintImage(
        painter,
        numberAt(form.dict, 'Width') ?? 0,
        numberAt(form.dict, 'Height') ?? 0,
        isOpaqueImage(form.dict),
      );
  },
  /** Its operands are the dictionary of an inline image. */
  ID(painter, operands) {
    const width = inlineNumber(operands, 'W', 'Width');
    const height = inlineNumber(operands, 'H', 'Height');
    paintImage(painter, width, height, !inlineNumber(operands, 'IM', 'ImageMask'));
    const encoded = operands.after('F') >= 0 || operands.after('Filter') >= 0;
    const bits = inlineNumber(operands, 'BPC', 'BitsPerComponent') || 1;
    operands.skipImageData(encoded ? 0 : Math.max(0, Math.ceil((width * bits) / 8) * height));
  },
};
