/** The service writes percentages, ordinals and note marks as TeX. Those become text; a real formula stays as it is. */

/** Dollar signs that hug a number, or something with a mark of TeX in it. Any others are money. */
export const INLINE_TEX: RegExp =
  /^\$(?=[\d.,]+\$|[^\s$][^$\n]{0,200}?[\\^]|[\\^])((?:\\.|[^\\$\n]){1,200})(?<!\s)\$(?!\d)/;

const SYMBOLS: Record<string, string> = {
  circ: '°',
  S: '§',
  times: '×',
  pm: '±',
  leq: '≤',
  geq: '≥',
  cdot: '·',
  bullet: '•',
  square: '☐',
  checkmark: '✓',
  ldots: '…',
  quad: ' ',
  qquad: ' ',
};

const STYLES = /\\(?:text(?:bf|it)?|math(?:rm|bf|it)|underline)\s*\{([^{}]*)\}/g;
const RAISED = /(?:\{\s*\})?\^\s*(?:\{([^{}]*)\}|(\S))/g;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Raised digits must not run into the number before them: 10² is not 102. */
export const raise = (text: string): string => text.trim().replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!);

export function texToText(tex: string): string {
  const text = tex
    .replace(STYLES, '$1')
    .replace(/\\([a-zA-Z]+)/g, (command, name) => (Object.hasOwn(SYMBOLS, name) ? SYMBOLS[name]! : command))
    .replace(RAISED, (_, group, single) => raise(group ?? single))
    .replace(/ ?\\%/g, '%')
    .replace(/\\\$ ?/g, '$')
    .replace(/\\([&#])/g, '$1')
    .replace(/\\[ ,;]|~/g, ' ');
  return /[\\{}]/.test(text) ? `$${tex}$` : text;
}
