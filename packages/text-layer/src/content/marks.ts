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

/** A letter with its marks takes up to this many glyphs. Shorter text describes its element, as a caption would. */
const MAX_GLYPHS_A_CHARACTER = 4;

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
  const mcid = role === 'Artifact' ? undefined : properties?.mcid;
  const element = mcid === undefined ? undefined : painter.elementOf(mcid);
  const [actualText, replacedBy] = [properties?.actualText, element?.replacedBy];
  painter.marks.push({ tag, switchedOff, actualText, replacedBy, firstGlyph: canvas.glyphCount });
  if (role === 'OC') painter.switchedOff ||= painter.file.layers.isOff(named);
  else if (role === 'Artifact')
    painter.tag = { role: ARTIFACT_ROLES.find((subtype) => subtype === properties?.subtype) ?? role };
  else painter.tag = element?.tag ?? tag;
}

/** Closes marks until `depth` are open. */
export function closeMarks(painter: Painter, depth: number): void {
  while (painter.marks.length > depth) {
    const { tag, switchedOff, actualText, replacedBy, firstGlyph } = painter.marks.pop()!;
    painter.tag = tag;
    painter.switchedOff = switchedOff;
    if (actualText === undefined && !replacedBy) continue;
    allowance.spendOperators(painter.canvas.glyphCount - firstGlyph);
    const places = Array.from({ length: painter.canvas.glyphCount - firstGlyph }, (_, index) => firstGlyph + index);
    if (actualText !== undefined) applyActualText(painter.canvas, places, actualText);
    if (replacedBy) painter.replaced.set(replacedBy, (painter.replaced.get(replacedBy) ?? []).concat(places));
  }
}

/** An element's text may lie in many pieces, so it is replaced once the page is painted. */
export function replaceElements({ canvas, replaced }: Painter): void {
  for (const [element, places] of replaced) {
    const text = textAt(element, 'ActualText') ?? '';
    if (places.length <= text.length * MAX_GLYPHS_A_CHARACTER) applyActualText(canvas, places, text);
  }
}

export const MARK_OPERATORS: Operators = {
  BMC: openMark,
  BDC: openMark,
  EMC: (painter) => closeMarks(painter, Math.max(painter.outerMarks, painter.marks.length - 1)),
};
