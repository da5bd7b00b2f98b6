import { allowance, attempt } from '../allowance.ts';
import { asDict, decodeText, nameAt, numberAt, textAt } from '../pdfjs/objects.ts';
import { applyActualText } from './actual-text.ts';
import { type Lexer, STRING } from './lexer.ts';
import type { Operators, Painter } from './painter.ts';

interface Properties {
  mcid: number | undefined;
  subtype: string | undefined;
  actualText: string | undefined;
}

const ARTIFACT_ROLES = ['Header', 'Footer', 'Watermark'];

function inlineProperties(operands: Lexer): Properties {
  const mcid = operands.after('MCID');
  const actualText = operands.after('ActualText');
  return {
    mcid: mcid < 0 ? undefined : operands.values[mcid],
    subtype: operands.text(operands.after('Subtype')),
    actualText:
      actualText >= 0 && operands.kinds[actualText] === STRING ? decodeText(operands.text(actualText)) : undefined,
  };
}

function namedProperties(named: unknown): Properties | undefined {
  const dict = asDict(named);
  return attempt(() => ({
    mcid: numberAt(dict, 'MCID'),
    subtype: nameAt(dict, 'Subtype'),
    actualText: textAt(dict, 'ActualText'),
  }));
}

function openMark(painter: Painter, operands: Lexer): void {
  const { tag, switchedOff, canvas } = painter;
  const role = operands.text(0);
  const named = operands.count === 2 ? painter.resource('Properties', operands.text(1)) : undefined;
  const properties = named ? namedProperties(named) : inlineProperties(operands);
  allowance.spendOperators(1);
  painter.marks.push({ tag, switchedOff, actualText: properties?.actualText, firstGlyph: canvas.glyphCount });
  if (role === 'OC') painter.switchedOff ||= painter.file.layers.isOff(named);
  else if (role === 'Artifact')
    painter.tag = { role: ARTIFACT_ROLES.find((subtype) => subtype === properties?.subtype) ?? role };
  else if (properties?.mcid !== undefined) painter.tag = painter.tagOf(properties.mcid) ?? tag;
}

/** Closes marks until `depth` are open. */
export function closeMarks(painter: Painter, depth: number): void {
  while (painter.marks.length > depth) {
    const { tag, switchedOff, actualText, firstGlyph } = painter.marks.pop()!;
    painter.tag = tag;
    painter.switchedOff = switchedOff;
    if (actualText !== undefined) applyActualText(painter.canvas, firstGlyph, actualText);
  }
}

export const MARK_OPERATORS: Operators = {
  BMC: openMark,
  BDC: openMark,
  EMC: (painter) => closeMarks(painter, Math.max(painter.outerMarks, painter.marks.length - 1)),
};
