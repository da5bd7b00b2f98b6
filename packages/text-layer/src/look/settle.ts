/** Settles by pixels what the operators leave in doubt: first at a few points of the page's images, then by rendering. */
import { type Box, boundsOf, containsCenter, type Limits } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { type Canvas, placeBox, type Run } from '../content/canvas.ts';
import { intersect } from '../content/matrix.ts';
import { SILENT, SPACE } from '../fonts/glyph.ts';
import type { Codecs } from '../pdfjs/codecs.ts';
import type { Views } from '../render/views.ts';
import { composePictures, type Sampler } from '../scan/picture.ts';
import { isDark } from '../visible/color.ts';
import type { Concealment } from '../visible/point.ts';
import { TESTS_AN_OPERATOR } from '../visible/shape-index.ts';
import type { Doubt, Sight, Stretch } from '../visible/sight.ts';
import { compareGlyph } from './compare.ts';
import { type Layers, sampleGlyph } from './sample.ts';

export interface Eyes {
  codecs: Codecs;
  limits: Limits;
  /** The images of the last page that had any in doubt. */
  decoded: Map<string, Sampler>;
  /** Absent in a reader that does not render. */
  view: ((region: Box) => Promise<Views>) | undefined;
}

/** The colour that shows in place of a glyph, or that the glyph shows. */
type Look = number | 'seen' | 'unknown';

/** Fewer letters than this that fade into a picture, among others that stand out, leave their word readable. */
const MIN_FADED = 3;
/** In ems: a glyph's ink, from above the baseline to below it, and the share of its width at each side that may be its neighbour's. */
const INK = { above: 0.75, below: 0.15, side: 0.1 };

function boxOf(run: Run, start: number, end: number): Box {
  const box = boundsOf([]);
  placeBox(
    box,
    run,
    Math.min(start, end),
    Math.max(start, end),
    INK.above * run.style.size,
    INK.below * run.style.size,
  );
  return box;
}

const hasInk = ({ glyphs, starts, ends }: Canvas, i: number): boolean =>
  glyphs[i]!.kind !== SPACE && glyphs[i]!.kind !== SILENT && starts[i] !== ends[i];

interface Unseen extends Stretch {
  /** What shows in place of its first glyph, where that is known. */
  color: number | undefined;
  /** No glyph of its doubt is seen. */
  alone: boolean;
}

/** The stretches between the glyphs that are seen. A glyph with no ink goes with those before it. */
function unseenOf(canvas: Canvas, doubt: Doubt, look: (glyph: number) => Look): Unseen[] {
  const stretches: (Unseen & { letters: number })[] = [];
  let open: (typeof stretches)[number] | undefined;
  let someSeen = false;
  for (let i = doubt.first; i < doubt.end; i++) {
    const seen = hasInk(canvas, i) ? look(i) : undefined;
    if (seen === 'seen') [open, someSeen] = [undefined, true];
    else if (seen !== undefined && !open) {
      open = {
        run: doubt.run,
        first: i,
        end: i,
        letters: 0,
        alone: true,
        color: seen === 'unknown' ? undefined : seen,
      };
      stretches.push(open);
    }
    if (!open) continue;
    open.end = i + 1;
    if (seen !== undefined) open.letters++;
  }
  for (const stretch of stretches) stretch.alone = !someSeen;
  return stretches.filter(({ letters }) => !someSeen || letters >= MIN_FADED || doubt.question === 'veiled');
}

function reasonOf({ question, run }: Doubt, { color }: Unseen): Concealment {
  if (color !== undefined && isDark(color)) return 'barred';
  if (question === 'backdrop') return 'same-color';
  return run.finish === 'masked' ? 'invisible' : 'covered';
}

async function layersOf(doubts: readonly Doubt[], { codecs, limits, decoded }: Eyes): Promise<Layers> {
  const pictures = new Set(doubts.flatMap(({ shapes }) => shapes.filter(({ kind }) => kind === 'image')));
  if (pictures.size === 0) return new Map();
  // An image that is damaged or past a limit leaves the question open, and must not cost the page.
  const layers = await composePictures([...pictures], codecs, limits, () => allowance.renew(limits), decoded);
  return new Map(layers.map((layer) => [layer.shape, layer]));
}

/** A label on a cover shows in the pixels of the text under it, so those prove nothing. */
function laterText({ runs }: Canvas, { run, question }: Doubt): Box[] {
  if (question !== 'veiled') return [];
  allowance.spendOperators((runs.length / TESTS_AN_OPERATOR) | 0);
  const isNear = (other: Run): boolean => other.dx === run.dx && Math.abs(other.across - run.across) < run.style.size;
  return runs
    .filter((other) => other.first >= run.end && isNear(other))
    .map((other) => boxOf(other, other.from, other.to));
}

function lookAtViews(canvas: Canvas, doubt: Doubt, views: Views): Unseen[] {
  const { starts, ends } = canvas;
  const labels = laterText(canvas, doubt);
  return unseenOf(canvas, doubt, (i) => {
    const side = INK.side * (ends[i]! - starts[i]!);
    const box = boxOf(doubt.run, starts[i]! + side, ends[i]! - side);
    if (labels.some((label) => containsCenter(label, box))) return 'unknown';
    const look = compareGlyph(box, views);
    // Text that the renderer cannot draw is not thereby hidden.
    return look === 'unknown' ? 'seen' : look;
  });
}

/** With no rendering, text under a cover or a mask is taken as hidden, and other text as seen unless all of it fades or it is on black. */
function likelyUnseen(canvas: Canvas, doubt: Doubt, sample: (glyph: number) => Look): Unseen[] {
  if (doubt.question === 'veiled') return unseenOf(canvas, doubt, sample);
  const stretches = unseenOf(canvas, doubt, (i) => (sample(i) === 'unknown' ? 'seen' : sample(i)));
  return stretches.filter(({ color, alone }) => alone || isDark(color!));
}

/** Withholds what does not show. Says whether every doubt was settled by a look, and none by its likelihood. */
export async function settleDoubts(canvas: Canvas, sight: Sight, eyes: Eyes): Promise<boolean> {
  const { starts, ends } = canvas;
  const layers = await layersOf(sight.doubts, eyes);
  const sample = (doubt: Doubt, i: number): Look => {
    const look = sampleGlyph(doubt, (starts[i]! + ends[i]!) / 2, layers);
    return typeof look === 'number' ? Math.round(look) * 0x010101 : look;
  };
  const open = sight.doubts.filter((doubt) => unseenOf(canvas, doubt, (i) => sample(doubt, i)).length > 0);
  if (open.length === 0) return true;
  const region = intersect(sight.page, boundsOf(open.map(({ run }) => boxOf(run, run.from, run.to))));
  const views = await eyes.view?.(region).catch(() => undefined);
  allowance.renew(eyes.limits);
  for (const doubt of open) {
    const unseen = views ? lookAtViews(canvas, doubt, views) : likelyUnseen(canvas, doubt, (i) => sample(doubt, i));
    for (const stretch of unseen) sight.withhold(stretch, reasonOf(doubt, stretch));
  }
  return views !== undefined;
}
