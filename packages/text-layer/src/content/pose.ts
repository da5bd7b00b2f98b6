import type { Font } from '../fonts/font.ts';
import type { Matrix } from './matrix.ts';
import type { State } from './state.ts';

/** The slope of a baseline that is meant to be level: about a third of a degree. */
const LEVEL_SLOPE = 0.006;
/** Letters that lean by this much of their height are a faked italic. */
const ITALIC_LEAN = 0.12;

/**
 * How large text is and which way it runs on the page, wherever it starts. Most text is set as the text before it, so
 * this is worked out only when it changes. Fields that start as fractions keep its layout.
 */
export class Pose {
  /** The axes of text space on the page. Glyphs advance along the first, or down the second. */
  xx = 0.5;
  xy = 0.5;
  yx = 0.5;
  yy = 0.5;
  /** The unit vector along the baseline, and its angle in degrees. */
  dx = 0.5;
  dy = 0.5;
  angle = 0.5;
  /** Points along the baseline for a unit of text space, which `squeeze` has narrowed or turned round. */
  scale = 0.5;
  squeeze = 0.5;
  /** Points along the baseline for an em, and for a unit of character or word spacing. */
  em = 0.5;
  spacing = 0.5;
  /** The height of an em in points, and its width over that. */
  size = 0.5;
  stretch = 0.5;
  leans = false;
  /** Text that is flattened to nothing, or infinite, is not drawn. */
  drawable = false;

  // What it was worked out from.
  private ctm: Matrix | undefined = undefined;
  private font: Font | undefined = undefined;
  private fontSize = 0.5;
  private horizontalScale = 0.5;
  private a = 0.5;
  private b = 0.5;
  private c = 0.5;
  private d = 0.5;

  follow(state: State, text: Matrix): void {
    const sameFont =
      state.font === this.font && state.fontSize === this.fontSize && state.horizontalScale === this.horizontalScale;
    const sameAxes =
      state.ctm === this.ctm && text.a === this.a && text.b === this.b && text.c === this.c && text.d === this.d;
    if (sameFont && sameAxes) return;
    if (!sameAxes) this.setAxes(state.ctm, text);
    this.measure(state);
  }

  private setAxes(ctm: Matrix, { a, b, c, d }: Matrix): void {
    this.ctm = ctm;
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.xx = a * ctm.a + b * ctm.c;
    this.xy = a * ctm.b + b * ctm.d;
    this.yx = c * ctm.a + d * ctm.c;
    this.yy = c * ctm.b + d * ctm.d;
  }

  private measure({ font, fontSize, horizontalScale }: State): void {
    const { xx, xy, yx, yy } = this;
    const { vertical } = font;
    this.font = font;
    this.fontSize = fontSize;
    this.horizontalScale = horizontalScale;
    const sign = fontSize < 0 ? -1 : 1;
    const squeeze = sign * (vertical ? -1 : horizontalScale);
    const forwardX = squeeze * (vertical ? yx : xx);
    const forwardY = squeeze * (vertical ? yy : xy);
    const scale = Math.sqrt(forwardX * forwardX + forwardY * forwardY);
    this.drawable = scale > 0 && Number.isFinite(scale + fontSize + yx + yy);

    const level = LEVEL_SLOPE * scale;
    const dx = Math.abs(forwardX) < level ? 0 : Math.abs(forwardY) < level ? Math.sign(forwardX) : forwardX / scale;
    const dy = dx === 0 ? Math.sign(forwardY) : Math.abs(dx) === 1 ? 0 : forwardY / scale;
    const height = Math.abs(vertical ? xy * dx - xx * dy : yy * dx - yx * dy);
    this.dx = dx;
    this.dy = dy;
    this.angle = dx === 1 ? 0 : ((Math.round((Math.atan2(dy, dx) * 1800) / Math.PI) + 3600) % 3600) / 10;
    this.scale = scale;
    this.squeeze = squeeze;
    this.em = sign * fontSize * scale;
    this.spacing = vertical ? -sign * scale : sign * scale;
    this.size = height * sign * fontSize * font.emSize;
    this.stretch = scale / height;
    this.leans = !vertical && sign * (yx * dx + yy * dy) > ITALIC_LEAN * height;
  }
}
