import type { Topics } from '@pdfx/languages';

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
  'grammar',
  'legalForms',
  'particles',
] as const;

export type CueRole = Exclude<List, (typeof WORD_LISTS)[number]>;

/** Lists that are about more than personal data. */
export type SharedRole =
  'months' | 'ordinals' | 'ordinalEndings' | 'cardinals' | 'dateFillers' | 'articles' | 'numberSigns';

export type WordRole = (typeof WORD_LISTS)[number] | SharedRole;
