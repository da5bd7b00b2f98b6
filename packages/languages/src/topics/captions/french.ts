import { list } from '../../lists.ts';
import type { CaptionWords } from './words.ts';

export const fr: CaptionWords = {
  names: list('figure, fig., tableau, graphique, diagramme, schéma, planche, photo, carte, illustration'),
};
