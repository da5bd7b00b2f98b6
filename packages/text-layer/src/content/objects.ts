import { allowance, attempt, pastLimit } from '../allowance.ts';
import { BaseStream, type Dict, dictAt, nameAt, numbersAt } from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';
import { describeImage, paintImage } from './images.ts';
import type { Lexer } from './lexer.ts';
import { closeMarks } from './marks.ts';
import { intersect, matrixFrom, multiply, transformRect } from './matrix.ts';
import type { Form, Operators, Painter, XObject } from './painter.ts';
import { blendingOf, copyState, type State } from './state.ts';

/** Setting up a form or an inline image takes as long as this many operators. */
const FORM_COST = 10;

export function loadForm({ losses }: Painter, stream: BaseStream): Form {
  const { bytes, whole } = salvageBytes(stream);
  if (!whole) losses.add('content');
  return { dict: stream.dict, content: bytes };
}

function stateInside(outside: State, form: Dict): State {
  const state = copyState(outside);
  state.ctm = multiply(matrixFrom(numbersAt(form, 'Matrix', 6)), outside.ctm);
  const bounds = numbersAt(form, 'BBox', 4);
  if (bounds) state.clip = intersect(state.clip, transformRect(bounds, state.ctm));
  if (!form.has('Group')) return state;
  // A group is painted plainly and then laid on the page as a whole.
  const group = { groupAlpha: outside.groupAlpha * outside.fillAlpha, groupBlendMode: blendingOf(outside) };
  return Object.assign(state, group, { fillAlpha: 1, strokeAlpha: 1, blendMode: 'Normal', softMask: false });
}

export function runForm(painter: Painter, form: Form): void {
  const { dict, content } = form;
  const { state, resources, elementOf, switchedOff, marks, outerMarks, patternSpace, running, file } = painter;
  const { limits } = allowance;
  // Viewers draw a form that draws itself once.
  if (running.some((outer) => outer === form || (dict.objId !== null && outer.dict.objId === dict.objId))) return;
  if (running.length >= limits.maxNesting) throw pastLimit('Forms are nested deeper', 'maxNesting', limits);
  allowance.spendOperators(FORM_COST);
  // Reading it again is as much work as inflating it again.
  allowance.spendBytes(content.length);
  running.push(form);
  try {
    painter.outerMarks = marks.length;
    painter.state = stateInside(state, dict);
    painter.patternSpace = painter.state.ctm;
    painter.resources = dictAt(dict, 'Resources') ?? resources;
    painter.elementOf = file.tags.elementsOf(dict);
    painter.switchedOff ||= file.layers.isOff(dict.get('OC'));
    painter.run([content]);
    closeMarks(painter, painter.outerMarks);
  } finally {
    running.pop();
    Object.assign(painter, { state, resources, elementOf, switchedOff, outerMarks, patternSpace });
  }
}

function findXObject(painter: Painter, name: string): XObject | undefined {
  const key = attempt(() => dictAt(painter.resources, 'XObject')?.getRaw(name));
  if (painter.xObjects.has(key)) return painter.xObjects.get(key);
  const stream = painter.resource('XObject', name);
  if (!(stream instanceof BaseStream)) return undefined;
  const object =
    nameAt(stream.dict, 'Subtype') === 'Image' ? describeImage(painter, stream) : loadForm(painter, stream);
  painter.xObjects.set(key, object);
  return object;
}

function inlineNumber(operands: Lexer, short: string, long: string): number {
  const index = Math.max(operands.after(short), operands.after(long));
  return index < 0 ? 0 : operands.number(operands.count - index);
}

export const OBJECT_OPERATORS: Operators = {
  Do(painter, operands) {
    const object = findXObject(painter, operands.text(operands.count - 1));
    if (!object) painter.losses.add('picture');
    else if ('content' in object) runForm(painter, object);
    else if (!painter.file.layers.isOff(object.stream?.dict.get('OC'))) paintImage(painter, object);
  },
  BI(painter, operands) {
    allowance.spendOperators(FORM_COST);
    painter.inlineImages.push(operands.fromOperator());
  },
  /** Its operands are the dictionary of an inline image. */
  ID(painter, operands) {
    const width = inlineNumber(operands, 'W', 'Width');
    const height = inlineNumber(operands, 'H', 'Height');
    const stencil = inlineNumber(operands, 'IM', 'ImageMask') === 1;
    // A stencil of one pixel is how TeX's drivers draw a rule or a box.
    const isBox = stencil && width * height === 1;
    paintImage(painter, {
      stream: undefined,
      pixels: width * height,
      opaque: isBox || !stencil,
      ink: isBox ? 'fill' : 'mixed',
    });
    const encoded = operands.after('F') >= 0 || operands.after('Filter') >= 0;
    const bits = inlineNumber(operands, 'BPC', 'BitsPerComponent') || 1;
    operands.skipImageData(encoded ? 0 : Math.max(0, Math.ceil((width * bits) / 8) * height));
  },
};
