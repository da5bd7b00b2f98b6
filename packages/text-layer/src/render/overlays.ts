/** Leaves a watermark out of a rendering. Its text is told from the rest by its slant or its size. */
import { type Box, containsCenter, heightOf, type Span, type TextStyle, widthOf } from '@pdfx/core/internal';
import { IDENTITY, type Matrix, matrixFrom, multiply } from '../content/matrix.ts';
import type { Filter } from './views.ts';

type Look = Pick<TextStyle, 'angle' | 'size'>;

/** In degrees: text nearer than this to an axis lies along it, and text nearer than `SAME_ANGLE` to other text runs with it. */
const MIN_SLANT = 5;
const SAME_ANGLE = 0.6;
/** As a share of the size. */
const SAME_SIZE = 0.01;
/** A word fills this share of its box's height. The words under a watermark are smaller. */
const FILLS_BOX = 0.7;

const turnBetween = (a: number, b: number, period: number): number => {
  const turn = Math.abs(a - b) % period;
  return Math.min(turn, period - turn);
};

const isSlanted = ({ angle }: Look): boolean => turnBetween(angle, 0, 90) >= MIN_SLANT;

const matches = (look: Look, other: Look): boolean =>
  turnBetween(look.angle, other.angle, 360) < SAME_ANGLE &&
  (isSlanted(look) || Math.abs(look.size - other.size) <= SAME_SIZE * look.size);

/** The looks of the text that a box is the word of, as far as no text outside the boxes shares them. */
function looksOf(box: Box, spans: readonly Span[], outside: readonly Look[]): Look[] {
  const fills = ({ style }: Span): boolean => style.size >= FILLS_BOX * Math.min(widthOf(box), heightOf(box));
  const own = spans.filter((span) => containsCenter(box, span) && (isSlanted(span.style) || fills(span)));
  const looks = [...new Set(own.map(({ style }) => style))];
  return looks.some((look) => !isSlanted(look) && outside.some((other) => matches(look, other))) ? [] : looks;
}

/** Follows the renderer's operations, to know how each piece of text lies on the page. */
export class OverlayFilter {
  private readonly looks: Map<Box, Look[]>;
  private readonly wanted: Look[];
  private readonly dropped = new Set<Look>();
  private readonly base: Matrix;
  private readonly saved: OverlayFilter['state'][] = [];
  private state: { ctm: Matrix; text: Matrix; fontSize: number };

  /** `base` takes the page's own space to the page as it is displayed. */
  constructor(overlays: readonly Box[], spans: readonly Span[], base: Matrix) {
    const isOutside = (span: Span): boolean => !overlays.some((box) => containsCenter(box, span));
    const outside = [...new Set(spans.filter(isOutside).map(({ style }) => style))];
    this.looks = new Map(overlays.map((box) => [box, looksOf(box, spans, outside)]));
    this.wanted = [...new Set([...this.looks.values()].flat())];
    this.base = base;
    this.state = { ctm: base, text: IDENTITY, fontSize: 0 };
  }

  /** Those of the boxes whose text was found and left out. */
  get omitted(): Box[] {
    return [...this.looks].flatMap(([box, looks]) =>
      looks.length > 0 && looks.every((look) => this.dropped.has(look)) ? box : [],
    );
  }

  readonly passes: Filter = (operation, operands) => {
    if (operation === 'showText') return this.showsOtherText();
    const { state, saved } = this;
    const matrixAt = (index: number): Matrix => matrixFrom((operands[index] ?? undefined) as number[] | undefined);
    const change = (changes: Partial<typeof state>): void => {
      this.state = { ...state, ...changes };
    };
    if (operation === 'save' || operation === 'paintFormXObjectBegin') saved.push(state);
    if (operation === 'restore' || operation === 'paintFormXObjectEnd') this.state = saved.pop() ?? state;
    else if (operation === 'transform') change({ ctm: multiply(matrixFrom(operands as number[]), state.ctm) });
    else if (operation === 'paintFormXObjectBegin') change({ ctm: multiply(matrixAt(0), state.ctm) });
    else if (operation === 'beginAnnotation') change({ ctm: multiply(matrixAt(3), multiply(matrixAt(2), this.base)) });
    else if (operation === 'beginText') change({ text: IDENTITY });
    else if (operation === 'setTextMatrix') change({ text: matrixAt(0) });
    else if (operation === 'setFont') change({ fontSize: operands[1] as number });
    return true;
  };

  private showsOtherText(): boolean {
    const { ctm, text, fontSize } = this.state;
    const { a, b, c, d } = multiply(text, ctm);
    const look = {
      angle: (Math.atan2(b * fontSize, a * fontSize) * 180) / Math.PI,
      size: Math.abs((fontSize * (a * d - b * c)) / Math.hypot(a, b)),
    };
    const found = this.wanted.filter((wanted) => matches(wanted, look));
    for (const wanted of found) this.dropped.add(wanted);
    return found.length === 0;
  }
}
