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
import { multiply } from '../content/matrix.ts';
import { loadForm, runForm } from '../content/objects.ts';
import type { Painter } from '../content/painter.ts';
import { addShape } from '../content/shapes.ts';
import { initialState } from '../content/state.ts';
import { opacityOf } from '../content/styles.ts';
import type { Frame } from '../page/frame.ts';
import { TICKED, UNTICKED } from '../page/tick-boxes.ts';
import { type Dict, dictAt, holderOf, numberAt, textAt } from '../pdfjs/objects.ts';
import { markWithin } from '../visible/decorations.ts';
import {
  type Annotation,
  annotationsOf,
  blottedBoxes,
  contentsOf,
  markedBoxes,
  overlapsAny,
  styledColor,
} from './annotation.ts';
import { appearanceOf, defaultContent, fitting } from './appearance.ts';
import { COMB, fieldOf, MULTILINE } from './fields.ts';
import { typeset } from './typeset.ts';

/** A word of a value or a tick that had no appearance to read, and its place in the paint order. */
export interface Typed {
  word: Span;
  order: number;
}

/** What annotations add to a page, besides what they paint on its canvas. */
export interface Annotated {
  typed: Typed[];
  comments: Comment[];
  /** What a reviewer would insert at each. */
  carets: Comment[];
  links: Link[];
  /** What is marked for redaction or blacked out. */
  blotted: Box[];
}

/** These are drawn as part of the page. */
const PAINTED = new Set(['Stamp', 'Watermark', 'Square', 'Circle', 'Polygon', 'PolyLine', 'Line', 'Ink']);
/** The `Contents` of these is no reviewer's note: it describes them, or repeats their parent's. */
const WITHOUT_NOTE = new Set(['Link', 'Widget', 'Popup', 'Watermark', 'Redact', 'PrinterMark', 'TrapNet', 'Screen']);
const DECORATIONS: Record<string, number> = { StrikeOut: STRUCK, Underline: UNDERLINED };
/** These are shown as an icon, which a reader moves or looks past, up to this many points a side. */
const ICON = { kinds: new Set(['Text', 'FileAttachment', 'Sound', 'Caret']), side: 36 };

const isIcon = ({ kind, box }: Annotation): boolean =>
  ICON.kinds.has(kind) && Math.max(widthOf(box), heightOf(box)) <= ICON.side;

class AnnotationPainter {
  readonly annotated: Omit<Annotated, 'blotted'> = { typed: [], comments: [], carets: [], links: [] };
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
      if (!this.paint(annotation, undefined)) this.write(contentsOf(dict), annotation, true, undefined);
      return;
    }
    const { comments, carets, links } = this.annotated;
    const note = WITHOUT_NOTE.has(kind) ? '' : contentsOf(dict).replace(/\s+/g, ' ');
    if (note) (kind === 'Caret' ? carets : comments).push({ ...box, text: note });
    const url = kind === 'Link' ? textAt(dictAt(dict, 'A'), 'URI') : undefined;
    if (url) links.push({ ...box, url });
    if (kind === 'Widget') this.addField(annotation);
    else if (PAINTED.has(kind)) this.paint(annotation, { role: 'Watermark' });
    else if (kind !== 'Popup' && kind !== 'Redact' && !isIcon(annotation)) this.paintAsMarkup(annotation);
    if (Object.hasOwn(DECORATIONS, kind))
      for (const marked of markedBoxes(annotation, this.frame.ctm))
        markWithin(this.painter.canvas, marked, DECORATIONS[kind]!);
  }

  blot(box: Box): void {
    this.painter.state = initialState(this.frame.ctm, this.frame.box);
    addShape(this.painter, 'fill', box, 'fill', true);
  }

  private addField(annotation: Annotation): void {
    const { kind, value, flags } = fieldOf(annotation.dict);
    const tag = { role: 'Form' };
    // A viewer draws these anew from the value, or letter by letter.
    const stale = value !== '' && (this.form?.get('NeedAppearances') === true || (flags & COMB) !== 0);
    if (kind === 'other' || kind === 'tick' || stale) this.paintAsMarkup(annotation);
    if (kind === 'tick') this.write(value ? TICKED : UNTICKED, annotation, false, tag);
    else if (kind !== 'other' && (stale || !this.paint(annotation, tag)))
      this.write(value, annotation, (flags & MULTILINE) !== 0, tag);
  }

  /** Says whether the appearance has any text. */
  private paint(annotation: Annotation, tag: Tag | undefined): boolean {
    const { painter, frame } = this;
    const { dict, kind } = annotation;
    const appearance = appearanceOf(dict);
    const before = painter.canvas.glyphCount;
    painter.state = initialState(
      appearance ? multiply(fitting(appearance.dict, dict), frame.ctm) : frame.ctm,
      frame.box,
    );
    // Whatever its appearance says, viewers let the text show through a highlight.
    if (kind === 'Highlight') painter.state.groupBlendMode = 'Multiply';
    painter.resources = dictAt(this.form, 'DR');
    painter.tag = tag;
    if (appearance) runForm(painter, loadForm(painter, appearance));
    else {
      painter.state.groupAlpha = numberAt(dict, 'CA') ?? 1;
      painter.run([Buffer.from(defaultContent(annotation))]);
    }
    return painter.canvas.glyphCount > before;
  }

  /** It hides what lies under it, and adds nothing to the page's own text and graphics. */
  private paintAsMarkup(annotation: Annotation): void {
    const { canvas } = this.painter;
    const [glyphs, shapes] = [canvas.glyphCount, canvas.shapes.length];
    this.paint(annotation, undefined);
    for (let i = glyphs; i < canvas.glyphCount; i++) canvas.silence(i);
    for (const shape of canvas.shapes.slice(shapes)) shape.markup = true;
    canvas.openRun = undefined;
  }

  private write(text: string, { dict, box }: Annotation, multiline: boolean, tag: Tag | undefined): void {
    const { painter, frame } = this;
    const { typed } = this.annotated;
    if (text === '' || !containsCenter(frame.box, box) || !(areaOf(box) > 0)) return;
    painter.state = initialState(frame.ctm, frame.box);
    const defaultAppearance = (holderOf(dict, 'DA') ?? this.form)?.get('DA');
    if (typeof defaultAppearance === 'string') painter.run([Buffer.from(defaultAppearance, 'latin1')]);
    const { state } = painter;
    const color = styledColor(dict) ?? Math.max(0, state.fillColor);
    const opacity = opacityOf(state) * (numberAt(dict, 'CA') ?? 1);
    const pen = { color, opacity, size: Math.abs(state.fontSize), multiline, tag };
    const { order } = painter.canvas;
    for (const word of typeset(text, box, pen, order + typed.length)) typed.push({ word, order });
  }
}

/** Paints a page's annotations over its content. */
export function paintAnnotations(painter: Painter, page: Dict, frame: Frame): Annotated {
  const annotations = annotationsOf(painter.file, page, frame.ctm);
  const blotted = annotations.flatMap((annotation) => attempt(() => blottedBoxes(annotation, frame.ctm)) ?? []);
  const writer = new AnnotationPainter(painter, frame);
  for (const annotation of annotations) attempt(() => writer.add(annotation));
  for (const box of blotted) writer.blot(box);
  const { typed, comments, carets, links } = writer.annotated;
  // Some viewers copy marked text into the note of its mark.
  const isClear = (box: Box): boolean => !overlapsAny(box, blotted);
  return {
    typed: typed.filter(({ word }) => isClear(word)),
    comments: comments.filter(isClear),
    carets: carets.filter(isClear),
    links,
    blotted,
  };
}
