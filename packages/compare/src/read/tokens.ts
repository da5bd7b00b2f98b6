import type { Block, TextRange } from '@pdfx/core';
import { asciiDigits } from '@pdfx/languages';
import { CELL_BORDER, type Token } from './unit.ts';

const PLACEHOLDER = '\\[[A-Z][A-Z_]*_\\d[a-z\\d_]*\\]';
const LETTERS = '[\\p{L}\\p{M}\\u00ad\\u200b-\\u200d]+';
/** A hyphen joins the halves of a word, also over the end of a line. */
const WORD = `${LETTERS}(?:(?:[-\\u2010\\u2011]\\s?|['’])${LETTERS})*`;
const NUMBER = '\\p{Nd}+(?:[.,٫٬]\\p{Nd}+|[ \\u00a0\\u202f]\\p{Nd}{3}(?!\\p{Nd}))*';
/** A blank to fill in, or leader dots, of any length. */
const RULE = '_+(?: ?_+)*|[.…](?: ?[.…]){2,}|…|[-–—]{2,}';
const TOKEN = new RegExp(`${PLACEHOLDER}|${WORD}|${NUMBER}|${RULE}|\`\`|''|\\t|[^\\s\\p{Cf}]`, 'gu');

/** A line that is typed as dashes is layout. */
const UNDERLINE = /^[-–—]{4}/;
const PLAIN = /^(?:[A-Za-z]+|\d+|[,.;:()])$/;
const MARKS: [RegExp, string][] = [
  [/^(?:["'`´‘’‚“”„«»‹›′″]+)$/, '"'],
  [/^[-‐‑‒–—―−]+$/, '-'],
  [/^[•◦▪■●○‣⁃·\uf0a7\uf0b7]$/, '•'],
  [/^_/, '_'],
  [/^[.…][. …]+$|^…$/, '…'],
];

export const isPlaceholder = (key: string): boolean => key.length > 1 && key[0] === '[';

/** Hyphenation, ligatures, the style of quotes and dashes, and the script of digits are no part of a key. */
export function keyOf(written: string): string {
  if (PLAIN.test(written) || isPlaceholder(written)) return written;
  const mark = MARKS.find(([pattern]) => pattern.test(written));
  if (mark) return mark[1];
  return asciiDigits(written.normalize('NFKC'))
    .replace(/[-\u2010\u2011\s\p{Cf}\u0640]/gu, '')
    .replaceAll('’', "'")
    .replaceAll('٫', '.')
    .replaceAll('٬', ',');
}

export function tokensOf(blocks: readonly Block[], { block, start, end }: TextRange): Token[] {
  const { text, table } = blocks[block]!;
  const tokens: Token[] = [];
  for (const { 0: written, index } of text.slice(start, end).matchAll(TOKEN)) {
    if (UNDERLINE.test(written)) continue;
    const key = written === CELL_BORDER ? table && CELL_BORDER : keyOf(written);
    if (key) tokens.push({ key, block, start: start + index, end: start + index + written.length });
  }
  return tokens;
}

/** The key of a whole text, however it is spaced. */
export const joinedKey = (tokens: readonly Pick<Token, 'key'>[]): string => tokens.map(({ key }) => key).join('');

export const keyOfText = (text: string): string => (text.match(TOKEN) ?? []).map(keyOf).join('');
