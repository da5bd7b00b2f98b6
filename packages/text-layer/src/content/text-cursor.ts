/** The text matrix, kept so that moving along a line makes no object. Fields that start as fractions keep its layout. */
export class TextCursor {
  /** As `Tm` last set it. */
  readonly matrix: Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number> = {
    a: 0.5,
    b: 0.5,
    c: 0.5,
    d: 0.5,
    e: 0.5,
    f: 0.5,
  };
  /** The start of the line, in the space of `matrix`. */
  lineX = 0.5;
  lineY = 0.5;
  /** Where the next glyph goes, in the same space. */
  x = 0.5;
  y = 0.5;
  /** Glyphs have been added to the clip since `BT`. */
  clips = false;

  constructor() {
    this.reset(1, 0, 0, 1, 0, 0);
  }

  reset(a: number, b: number, c: number, d: number, e: number, f: number): void {
    const { matrix } = this;
    matrix.a = a;
    matrix.b = b;
    matrix.c = c;
    matrix.d = d;
    matrix.e = e;
    matrix.f = f;
    this.lineX = this.lineY = this.x = this.y = 0;
  }

  newLine(dx: number, dy: number): void {
    this.x = this.lineX += dx;
    this.y = this.lineY += dy;
  }
}
