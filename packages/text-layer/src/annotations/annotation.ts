import { type Box, containsCenter, heightOf } from '@pdfx/core/internal';
import { allowance, attempt } from '../allowance.ts';
import { type Matrix, transformRect } from '../content/matrix.ts';
import { colorOf } from '../content/state-operators.ts';
import type { PdfFile } from '../file/pdf-file.ts';
import { deviceSpace } from '../pdfjs/colors.ts';
import { asDict, type Dict, dictAt, listAt, nameAt, numberAt, numbersAt, textOfValue } from '../pdfjs/objects.ts';
import { plainTextOf } from '../pdfjs/rich-text.ts';
import { isDark, isOpaque } from '../visible/color.ts';

export interface Annotation {
  dict: Dict;
  kind: string;
  box: Box;
}

/** The flags `Hidden` and `NoView`. */
const UNSEEN_FLAGS = 0b100010;
/** Reading an annotation takes as long as this many operators. */
const ANNOTATION_COST = 100;

/** Those that a viewer shows. A mark for redaction counts also when it is hidden. */
export function annotationsOf({ xref, layers }: PdfFile, page: Dict, ctm: Matrix): Annotation[] {
  const entries = attempt(() => page.get('Annots'));
  if (!Array.isArray(entries)) return [];
  allowance.spendOperators(entries.length * ANNOTATION_COST);
  const read = (dict: Dict | undefined): Annotation[] => {
    const kind = nameAt(dict, 'Subtype');
    const rect = numbersAt(dict, 'Rect', 4);
    if (!dict || !kind || !rect) return [];
    const unseen = ((numberAt(dict, 'F') ?? 0) & UNSEEN_FLAGS) !== 0 || layers.isOff(dict.get('OC'));
    return unseen && kind !== 'Redact' ? [] : [{ dict, kind, box: transformRect(rect, ctm) }];
  };
  return entries.flatMap((entry) => attempt(() => read(asDict(xref.fetchIfRef(entry)))) ?? []);
}

/** What an annotation says, which some producers give only as rich text. */
export const contentsOf = (dict: Dict): string =>
  textOfValue(dict.get('Contents')).trim() || plainTextOf(textOfValue(dict.get('RC')));

/** The one colour that an annotation's rich text, or else its default style, gives its words. */
export function styledColor(dict: Dict): number | undefined {
  const colorsIn = (key: string): Set<number> =>
    new Set(
      Array.from(textOfValue(dict.get(key)).matchAll(/(?<![\w-])color\s*:\s*#([\da-f]{6})/gi), ([, hex]) =>
        Number.parseInt(hex!, 16),
      ),
    );
  const [color, other] = [colorsIn('RC'), colorsIn('DS')].find(({ size }) => size > 0) ?? [];
  return other === undefined ? color : undefined;
}

/** The pieces of text that a markup annotation lies on. */
export function markedBoxes({ dict, box }: Annotation, ctm: Matrix): Box[] {
  const points = numbersAt(dict, 'QuadPoints', 8);
  if (!points) return [box];
  allowance.spendOperators(points.length);
  return Array.from({ length: points.length >> 3 }, (_, quad) => {
    const [xs, ys] = [0, 1].map((axis) => [0, 2, 4, 6].map((corner) => points[quad * 8 + corner + axis]!));
    return transformRect([Math.min(...xs!), Math.min(...ys!), Math.max(...xs!), Math.max(...ys!)], ctm);
  });
}

function colorAt(dict: Dict, key: string): number | undefined {
  const components = listAt(dict, key).map(Number);
  return components.length > 0 ? colorOf(deviceSpace(components.length), components) : undefined;
}

/** The entry that holds the colour in which an annotation may cover its box. An appearance, if any, tells a figure's true shape. */
function blottingColorKey({ dict, kind, box }: Annotation): 'C' | 'IC' | undefined {
  if (kind === 'Highlight') return 'C';
  if (kind === 'Square') return 'IC';
  if (dict.has('AP')) return undefined;
  if (kind === 'Polygon' || kind === 'Circle') return 'IC';
  const pen = numberAt(dictAt(dict, 'BS'), 'W') ?? 1;
  return kind === 'Ink' && pen > heightOf(box) / 2 ? 'C' : undefined;
}

/** What an annotation blots out, by its dictionary alone: it need have no appearance. */
export function blottedBoxes(annotation: Annotation, ctm: Matrix): Box[] {
  const { dict, kind, box } = annotation;
  if (kind === 'Redact') return markedBoxes(annotation, ctm);
  const key = blottingColorKey(annotation);
  const color = key && colorAt(dict, key);
  if (color === undefined || !isDark(color) || !isOpaque(color, numberAt(dict, 'CA') ?? 1)) return [];
  return kind === 'Highlight' ? markedBoxes(annotation, ctm) : [box];
}

export function overlapsAny(box: Box, others: readonly Box[]): boolean {
  allowance.spendOperators(others.length >> 4);
  return others.some((other) => containsCenter(other, box) || containsCenter(box, other));
}
