import { list } from '../../lists.ts';
import type { FurnitureWords } from './words.ts';

export const fr: FurnitureWords = {
  pageWords: list('page, p.'),
  pageTotalWords: list('sur, de'),
  imprints: list(`droits réservés, téléchargé, tél, téléphone, télécopie, imprimé le, mis à jour, mise à jour,
    version, confidentiel`),
  numberedImprints: list('volume, vol., tome'),
  watermarks: list('projet, brouillon, confidentiel, copie, spécimen, annulé'),
  receipts: list('reçu, déposé, enregistré, arrivé, arrivée, payé'),
  commentWords: list('commentaire, commenté'),
  revisionWords: list('supprimé, a supprimé, mis en forme, a mis en forme, déplacé'),
  bylineWords: list('par'),
  workWords: list('écrit, rédigé, préparé, présenté, traduit, illustré, propos recueillis, texte, photos'),
  coverLinks: list('entre, et'),
  coverDates: list('en date du, daté du'),
};
