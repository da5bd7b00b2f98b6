import { list } from '../../lists.ts';
import type { CaptionWords } from './words.ts';

export const en: CaptionWords = {
  names: list(
    'figure, figures, fig., fig, figs., table, tab., chart, graph, diagram, plate, scheme, photo, map, illustration',
  ),
};
