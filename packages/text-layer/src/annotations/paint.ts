import {
  areaOf,
  type Box,
  type Comment,
  containsCenter,
  heightOf,
  type Link,
  type Span,
  type Tag,
  widthOf,
} from '@pdfx/core/internal';
import { attempt } from '../allowance.ts';
import { STRUCK, UNDERLINED } from '../content/canvas.ts';
import { IDENTITY, type Matrix, matrix, matrixFrom, multiply, transformRect } from '../content/matrix.ts';
import { loadForm, runForm } from '../content/objects.ts';
import type { Painter } from '../content/painter.ts';
import { addShape } from '../content/shapes.ts';
import { initialState } from '../content/state.ts';
import type { Frame } from '../page/frame.ts';
import { type BaseStream, type Dict, dictAt, nameAt, numbersAt, streamAt, textAt } from '../pdfjs/objects.ts';
import { markWithin } from '../visible/decorations.ts';
import { type Annotation, annotationsOf, blottedBoxes, markedBoxes, overlapsAny } from './annotation.ts';
import { COMB, fieldOf, MULTILINE } from './fields.ts';
import { typeset } from './typeset.ts';

/** What annotations add to a page, besides what they paint on its canvas. */
export interface Annotated {
  /** Values and ticks that had no appearance to read. */
  spans: Span[];
  comments: Comment[];
  links: Link[];
  /** What is marked for redaction or blacked out. */
  blotted: Box[];
}

const TICKED = '☒';
const UNTICKED = '☐';

/** These are drawn as part of the page. */
const PAINTED = new Set(['Stamp', 'Watermark', 'Square', 'Circle', 'Polygon', 'PolyLine', 'Line', 'Ink']);
/** The `Contents` of these is no reviewer's note: it describes them, or repeats their parent's. */
const WITHOUT_NOTE = new Set(['Link', 'Widget', 'Popup', 'Watermark', 'Redact', 'PrinterMark', 'TrapNet', 'Screen']);
const DECORATIONS: Record<string, number> = { StrikeOut: STRUCK, Underline: UNDERLINED };

function appearanceOf(dict: Dict): BaseStream | undefined {
  const appearances = dictAt(dict, 'AP');
  return streamAt(appearances, 'N') ?? streamAt(dictAt(appearances, 'N'), nameAt(dict, 'AS') ?? '');
}

/** Takes an appearance's own bounds to its annotation's rectangle. */
function fitting(appearance: Dict, annotation: Dict): Matrix {
  const target = transformRect(numbersAt(annotation, 'Rect', 4)!, IDENTITY);
  const source = transformRect(numbersAt(appearance, 'BBox', 4) ?? [], matrixFrom(numbersAt(appearance, 'Matrix', 6)));
  const across = widthOf(source) > 0 ? widthOf(target) / widthOf(source) : 1;
  const down = heightOf(source) > 0 ? heightOf(target) / heightOf(source) : 1;
  return matrix(across, 0, 0, down, target.x0 - source.x0 * across, target.y0 - source.y0 * down);
}

class AnnotationPainter {
  readonly annotated: Omit<Annotated, 'blotted'> = { spans: [], comments: [], links: [] };
  private readonly painter: Painter;
  private readonly frame: Frame;
  private readonly form: Dict | undefined;

  constructor(painter: Painter, frame: Frame) {
    this.painter = painter;
    this.frame = frame;
    this.form = attempt(() => dictAt(painter.file.xref.root, 'AcroForm'));
  }

  add(annotation: Annotation): void {
    const { dict, kind, box } = annotation;
    // A call-out points at the text that it is about; other free text is typed onto the page, often to fill it in.
    if (kind === 'FreeText' && !dict.has('CL')) {
      if (!this.paint(dict, undefined)) this.write(textAt(dict, 'Contents') ?? '', box, true, undefined);
      return;
    }
    const note = WITHOUT_NOTE.has(kind) ? undefined : textAt(dict, 'Contents')?.replace(/\s+/g, ' ').trim();
    if (note) this.annotated.comments.push({ ...box, text: note });
    const url = kind === 'Link' ? textAt(dictAt(dict, 'A'), 'URI') : undefined;
    if (url) this.annotated.links.push({ ...box, url });
    if (kind === 'Widget') this.addField(annotation);
    else if (PAINTED.has(kind)) this.paint(dict, { role: 'Watermark' });
    else if (Object.hasOwn(DECORATIONS, kind))
      for (const marked of markedBoxes(annotation, this.frame.ctm))
        markWithin(this.painter.canvas, marked, DECORATIONS[kind]!);
  }

  blot(box: Box): void {
    this.painter.state = initialState(this.frame.ctm, this.frame.box);
    addShape(this.painter, 'fill', box, 'fill', true);
  }

  private addField({ dict, box }: Annotation): void {
    const { kind, value, flags } = fieldOf(dict);
    const tag = { role: 'Form' };
    if (kind === 'tick') this.write(value ? TICKED : UNTICKED, box, false, tag);
    else if (kind !== 'other') {
      // A viewer draws these anew from the value, or letter by letter.
      const stale = value !== '' && (this.form?.get('NeedAppearances') === true || (flags & COMB) !== 0);
      if (stale || !this.paint(dict, tag)) this.write(value, box, (flags & MULTILINE) !== 0, tag);
    }
  }

  /** Says whether the appearance has any text. */
  private paint(annotation: Dict, tag: Tag | undefined): boolean {
    const { painter, frame } = this;
    const appearance = appearanceOf(annotation);
    if (!appearance) return false;
    const before = painter.canvas.glyphCount;
    painter.state = initialState(multiply(fitting(appearance.dict, annotation), frame.ctm), frame.box);
    painter.resources = dictAt(this.form, 'DR');
    painter.tag = tag;
    runForm(painter, loadForm(painter, appearance));
    return painter.canvas.glyphCount > before;
  }

  private write(text: string, box: Box, multiline: boolean, tag: Tag | undefined): void {
    const { spans } = this.annotated;
    if (!containsCenter(this.frame.box, box) || !(areaOf(box) > 0)) return;
    for (const span of typeset(text, box, multiline, tag, this.painter.canvas.order + spans.length)) spans.push(span);
  }
}

/** Paints a page's annotations over its content. */
export function paintAnnotations(painter: Painter, page: Dict, frame: Frame): Annotated {
  const annotations = annotationsOf(painter.file, page, frame.ctm);
  const blotted = annotations.flatMap((annotation) => attempt(() => blottedBoxes(annotation, frame.ctm)) ?? []);
  const writer = new AnnotationPainter(painter, frame);
  for (const annotation of annotations) attempt(() => writer.add(annotation));
  for (const box of blotted) writer.blot(box);
  const { spans, comments, links } = writer.annotated;
  // Some viewers copy marked text into the note of its mark.
  const isClear = (box: Box): boolean => !overlapsAny(box, blotted);
  return { spans: spans.filter(isClear), comments: comments.filter(isClear), links, blotted };
}
