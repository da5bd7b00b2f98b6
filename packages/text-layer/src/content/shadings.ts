import { attempt } from '../allowance.ts';
import { parseColorSpace, parseFunction } from '../pdfjs/colors.ts';
import { asDict, type Dict, listAt, numberAt, numbersAt } from '../pdfjs/objects.ts';
import type { Shape } from './canvas.ts';
import type { Gradient, Painter } from './painter.ts';
import { colorOf } from './state-operators.ts';

const AXIAL = 2;
const RADIAL = 3;
/** From black to white in this many steps, no colour between is far enough from its neighbours to be missed. */
const STEPS = 16;

function readGradient({ resources, file }: Painter, shading: Dict | undefined): Gradient | undefined {
  const type = numberAt(shading, 'ShadingType');
  if (!shading || (type !== AXIAL && type !== RADIAL)) return undefined;
  const space = parseColorSpace(shading.get('ColorSpace'), resources, file.xref);
  const evaluate = parseFunction(shading.getRaw('Function'), file.xref);
  const [from = 0, to = 1] = numbersAt(shading, 'Domain', 2) ?? [];
  const components = new Float32Array(space.numComps);
  const tones = Array.from({ length: STEPS + 1 }, (_, step) => {
    evaluate(Float32Array.of(from + ((to - from) * step) / STEPS), 0, components, 0);
    return colorOf(space, components);
  });
  const extend = listAt(shading, 'Extend');
  return {
    tones: [...new Set(tones)],
    endless: type === AXIAL && extend[0] === true && extend[1] === true && !shading.has('BBox'),
  };
}

/** Notes on some shapes the colours of the gradient that paints them, which spares a look at the text on it. `entry` is a shading or a pattern. */
export function applyGradient(painter: Painter, entry: unknown, shapes: readonly Shape[]): void {
  const { gradients, file } = painter;
  const read = (): Gradient | undefined => {
    const dict = asDict(file.xref.fetchIfRef(entry));
    return readGradient(painter, asDict(dict?.get('Shading')) ?? dict);
  };
  if (!gradients.has(entry)) gradients.set(entry, attempt(read));
  const gradient = gradients.get(entry);
  for (const shape of shapes) {
    if (!gradient || shape.blended) continue;
    shape.tones = gradient.tones;
    shape.solid = gradient.endless;
  }
}
