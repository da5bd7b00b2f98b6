import type { Line } from '@pdfx/core';
import { isRightToLeft, languageHint } from '@pdfx/layout/internal';
import { count } from '../lists.ts';
import { textOf } from './tiers.ts';

const SAMPLE_LINES = 8;
/** The share of lines that must agree. A citation or a formula puts a foreign word or two in any text. */
const AGREEMENT = 0.6;

/** The language, or else the script, of most of the longest lines; undefined when they do not tell. */
function languageOf(lines: readonly Line[]): string | undefined {
  const longest = lines.toSorted((a, b) => b.words.length - a.words.length).slice(0, SAMPLE_LINES);
  const votes = longest.map((line) => {
    const { script, language } = languageHint(textOf(line));
    return script === 'latin' || script === 'none' ? language : script;
  });
  return votes.find((vote) => vote && count(votes, (other) => other === vote) >= AGREEMENT * votes.length);
}

export function differInLanguage(left: readonly Line[], right: readonly Line[]): boolean {
  if (isRightToLeft(left) !== isRightToLeft(right)) return true;
  const language = languageOf(left);
  return language !== undefined && (languageOf(right) ?? language) !== language;
}
