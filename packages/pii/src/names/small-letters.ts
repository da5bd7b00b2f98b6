import { matchAt } from '@pdfx/languages';
import { holdsAt } from '../text/patterns.ts';
import { Lead } from './leads.ts';
import { CLASS_FLAGS, has, Is } from './lexicon.ts';
import type { Person } from './people.ts';
import type { Source, Token } from './tokens.ts';

const SMALL_WORDS = /[a-z]{2,20}(?: [a-z]\.?)?(?: [a-z]{2,20})?\b/y;
const ENDS_A_FIELD = / *(?:[\n\t\0,.;()]|$)/y;

/** A name typed without capitals is found only after a lead, and only by words that are not in the dictionary. */
export function nameInSmallLetters({ text, taken, lookUp }: Source, start: number, lead: number): Person | undefined {
  const tokens: Token[] = [];
  for (const { index, 0: small } of matchAt(SMALL_WORDS, text, start)?.[0].matchAll(/[a-z]+/g) ?? []) {
    const word = lookUp(small);
    if (taken[start + index] || (small.length > 1 && has(word, Is.Ordinary | CLASS_FLAGS))) break;
    tokens.push({ start: start + index, end: start + index + small.length, word });
  }
  const isLabelled = lead >= Lead.Label;
  const fillsField = isLabelled && tokens.length > 0 && holdsAt(ENDS_A_FIELD, text, tokens.at(-1)!.end);
  const isListed = tokens.some(({ word }) => has(word, isLabelled ? Is.Given | Is.Surname : Is.Given));
  return fillsField || isListed ? { tokens, sure: tokens } : undefined;
}
