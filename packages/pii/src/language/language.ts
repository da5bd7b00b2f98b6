import type { Topics } from '@pdfx/languages';
import type { NameCueRole, NameWordRole } from '../names/words/name-words.ts';

type List = keyof Topics['personalData'];

/** These lists are looked up beside a value. The phrases of all others are cues, for which each text is searched. */
export const WORD_LISTS = [
  'holders',
  'citations',
  'companyNumbers',
  'accountPieces',
  'generalSums',
  'currencies',
  'inAddress',
  'beforePlace',
  'floors',
  'afterAddress',
  'pastTenses',
  'bodies',
  'courts',
  'nameHeaders',
  'headerFillers',
  'noValue',
] as const;

export type CueRole = Exclude<List, (typeof WORD_LISTS)[number]> | NameCueRole;

/** Lists that are about more than personal data. */
export type SharedRole =
  'months' | 'ordinals' | 'ordinalEndings' | 'cardinals' | 'dateFillers' | 'articles' | 'numberSigns';

export type WordRole = (typeof WORD_LISTS)[number] | SharedRole | NameWordRole;
