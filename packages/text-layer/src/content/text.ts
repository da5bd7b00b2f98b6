import { allowance } from '../allowance.ts';
import { codeLength } from '../fonts/cmap.ts';
import { type Font, LOST_FONT } from '../fonts/font.ts';
import { type Glyph, isOverlay, makeGlyph, UNKNOWN_CHARACTER } from '../fonts/glyph.ts';
import { MissingAsset } from '../pdfjs/assets.ts';
import { asDict } from '../pdfjs/objects.ts';
import { type Finish, MIXED_COLOR, type Run } from './canvas.ts';
import { type Lexer, NUMBER, STRING } from './lexer.ts';
import { GLYPH_CLIP } from './outline.ts';
import type { Operators, Painter } from './painter.ts';
import { blendingOf, type State } from './state.ts';

/** A glyph becomes a word at worst, which takes the memory and time of several operators. */
const GLYPH_COST = 5;
/** A font that fails is tried again at each use, so that every page reports it. */
const FAILURE_COST = 100;
/** Baselines closer than this are one, in points. */
const SAME_BASELINE = 0.05;

const strokes = (mode: number): boolean => (mode & 3) === 1 || (mode & 3) === 2;

function noteFontLoss({ losses }: Painter, error: unknown): void {
  allowance.spendOperators(FAILURE_COST);
  allowance.check();
  losses.add(error instanceof MissingAsset ? 'asset' : 'font');
}

export function selectFont(painter: Painter, entry: unknown, size: number): void {
  const dict = asDict(entry);
  painter.state.fontSize = size;
  painter.state.font = LOST_FONT;
  try {
    if (dict) painter.state.font = painter.file.font(dict);
  } catch (error) {
    noteFontLoss(painter, error);
  }
}

function selectNamedFont(painter: Painter, name: string, size: number): void {
  const { state, resources } = painter;
  let fonts = painter.fonts.get(resources);
  const known = fonts?.get(name);
  if (known) {
    state.font = known;
    state.fontSize = size;
    return;
  }
  selectFont(painter, painter.resource('Font', name), size);
  if (state.font === LOST_FONT) return;
  fonts ??= new Map();
  painter.fonts.set(resources, fonts.set(name, state.font));
}

/** For a code that is not in the font's list. Overlays are kept out of it, so that the canvas hears of each. */
function glyphOf(painter: Painter, font: Font, code: number): Glyph {
  let glyph = font.otherGlyphs.get(code);
  try {
    glyph ??= font.makeGlyph(code);
    if (code < font.glyphs.length && !isOverlay(glyph)) font.glyphs[code] = glyph;
    else font.otherGlyphs.set(code, glyph);
  } catch (error) {
    noteFontLoss(painter, error);
    glyph = makeGlyph(UNKNOWN_CHARACTER, 1);
  }
  if (isOverlay(glyph)) painter.canvas.hasOverlays = true;
  return glyph;
}

function finishOf(state: State): Finish {
  const blending = blendingOf(state);
  if (blending !== 'Normal') return blending === 'Masked' ? 'masked' : 'mixed';
  const color = (state.textMode & 3) === 1 ? state.strokeColor : state.fillColor;
  if (color === MIXED_COLOR) return 'mixed';
  return strokes(state.textMode) && state.strokeColor !== color ? 'outlined' : 'plain';
}

/** The open run when the text goes on in the same way, or else a new one. */
function runFor(painter: Painter, across: number): Run {
  const { canvas, state, pose, tag, switchedOff } = painter;
  const style = painter.styles.of(state, pose);
  const tracking = state.charSpacing * pose.spacing;
  const { clip, clipOutline, textMode: mode } = state;
  const finish = finishOf(state);
  const open = canvas.openRun;
  if (open?.style === style && Math.abs(open.across - across) < SAME_BASELINE && open.tracking === tracking) {
    if (
      open.clip === clip &&
      open.tag === tag &&
      open.mode === mode &&
      open.stretch === pose.stretch &&
      open.finish === finish &&
      open.clipOutline === clipOutline &&
      open.switchedOff === switchedOff
    )
      return open;
  }
  const first = canvas.glyphCount;
  const { face } = state.font;
  const run = {
    first,
    end: first,
    order: canvas.order,
    style,
    face,
    dx: pose.dx,
    dy: pose.dy,
    across,
    from: Infinity,
    to: -Infinity,
    backtracks: false,
    tracking,
    stretch: pose.stretch,
    mode,
    finish,
    clip,
    clipOutline,
    switchedOff,
    tag,
  };
  if (state.font.damaged && !painter.losses.has('asset')) painter.losses.add('font');
  allowance.spendOperators(GLYPH_COST);
  canvas.runs.push(run);
  canvas.openRun = run;
  return run;
}

/** Adds the glyphs of the operands from `first` on to a run, and gives how far they advance. Lengths are in points along the baseline. */
function addGlyphs(painter: Painter, run: Run, operands: Lexer, first: number, origin: number): number {
  const { canvas, state, pose } = painter;
  const { font } = state;
  const { em } = pose;
  const wordSpacing = state.wordSpacing * pose.spacing;
  const { kinds, values, strings, count } = operands;
  allowance.spendOperators(operands.stringsEnd * GLYPH_COST);
  canvas.reserve(operands.stringsEnd);
  const { glyphs, starts, ends } = canvas;
  const { codeBytes, glyphs: known } = font;
  const kern = (font.vertical ? em : -em) / 1000;
  const { tracking } = run;
  let { from, to, backtracks } = run;
  let added = canvas.glyphCount;
  // Told that it is a number, V8 does not box it anew for each glyph.
  let position = +origin;
  for (let index = first; index < count; index++) {
    const kind = kinds[index];
    if (kind === NUMBER) position += values[index]! * kern;
    if (kind !== STRING) continue;
    let at = values[index]! | 0;
    const end = operands.ends[index]!;
    while (at < end) {
      const length = codeBytes || codeLength(font.cmap!, strings, at);
      if (at + length > end) break;
      let code = strings[at++]!;
      if (length > 1) code = code * 256 + strings[at++]!;
      for (let more = length; more > 2; more--) code = code * 256 + strings[at++]!;
      const glyph = (code < known.length ? known[code] : undefined) ?? glyphOf(painter, font, code);
      const next = position + glyph.width * em;
      starts[added] = position;
      ends[added] = next;
      glyphs[added++] = glyph;
      if (position < from) from = position;
      if (next > to) {
        if (position + next < 2 * to) backtracks = true;
        to = next;
      } else if (next > position) backtracks = true;
      position = next + tracking;
      if (code === 32 && length === 1) position += wordSpacing;
    }
  }
  run.from = from;
  run.to = to;
  run.backtracks = backtracks;
  run.end = canvas.glyphCount = added;
  return position - origin;
}

function show(painter: Painter, operands: Lexer, first: number): void {
  const { state, cursor, pose } = painter;
  const { ctm } = state;
  const text = cursor.matrix;
  pose.follow(state, text);
  const up = cursor.y + state.rise;
  const x = cursor.x * pose.xx + up * pose.yx + text.e * ctm.a + text.f * ctm.c + ctm.e;
  const y = cursor.x * pose.xy + up * pose.yy + text.e * ctm.b + text.f * ctm.d + ctm.f;
  if (!pose.drawable || !Number.isFinite(x + y)) return;

  const { dx, dy } = pose;
  const run = runFor(painter, y * dx - x * dy);
  const advance = (addGlyphs(painter, run, operands, first, x * dx + y * dy) / pose.scale) * pose.squeeze;
  if (state.font.vertical) cursor.y += advance;
  else cursor.x += advance;
  if (state.textMode >= 4) cursor.clips = true;
}

function showOnNextLine(painter: Painter, operands: Lexer): void {
  painter.cursor.newLine(0, -painter.state.leading);
  show(painter, operands, Math.max(0, operands.count - 1));
}

export const TEXT_OPERATORS: Operators = {
  BT: ({ cursor }) => cursor.reset(1, 0, 0, 1, 0, 0),
  ET({ cursor, state }) {
    if (cursor.clips) state.clipOutline = GLYPH_CLIP;
    cursor.clips = false;
  },
  Tm({ cursor }, operands) {
    if (operands.count >= 6)
      cursor.reset(
        operands.number(6),
        operands.number(5),
        operands.number(4),
        operands.number(3),
        operands.number(2),
        operands.number(1),
      );
  },
  Td: ({ cursor }, operands) => cursor.newLine(operands.number(2), operands.number(1)),
  TD({ cursor, state }, operands) {
    state.leading = -operands.number(1);
    cursor.newLine(operands.number(2), operands.number(1));
  },
  'T*': ({ cursor, state }) => cursor.newLine(0, -state.leading),
  Tf: (painter, operands) => selectNamedFont(painter, operands.text(operands.count - 2), operands.number(1)),
  Tc({ state }, operands) {
    state.charSpacing = operands.number(1);
  },
  Tw({ state }, operands) {
    state.wordSpacing = operands.number(1);
  },
  Tz({ state }, operands) {
    state.horizontalScale = operands.number(1) / 100;
  },
  TL({ state }, operands) {
    state.leading = operands.number(1);
  },
  Ts({ state }, operands) {
    state.rise = operands.number(1);
  },
  Tr({ state }, operands) {
    state.textMode = operands.number(1) & 7;
  },
  Tj: (painter, operands) => show(painter, operands, Math.max(0, operands.count - 1)),
  TJ: (painter, operands) => show(painter, operands, 0),
  "'": showOnNextLine,
  '"'(painter, operands) {
    painter.state.wordSpacing = operands.number(3);
    painter.state.charSpacing = operands.number(2);
    showOnNextLine(painter, operands);
  },
};
