import { centerX, type Line, type Span, spanWith } from '@pdfx/core/internal';

const DASHES = /^(?:-{3,}|={3,})$/;
/** In ems: a typewriter's character and a half. A stop or a quote may be left out of the underline. */
const SLACK = 0.9;
/** In ems from baseline to baseline: single spacing. */
const MAX_PITCH = 1.5;

/** Typed filings underline with hyphens on the next line. Gives `text` with those words underlined, if `line` is such a one. */
export function underlinedBy(text: Line, line: Line): Line | undefined {
  const { words: runs, size } = line;
  if (!DASHES.test(runs[0]!.text) || line.baseline - text.baseline > MAX_PITCH * size) return undefined;
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < SLACK * size;
  const underlines = ({ text: dashes, x0, x1 }: Span): boolean =>
    DASHES.test(dashes) &&
    text.words.some((word) => isNear(word.x0, x0)) &&
    text.words.some((word) => isNear(word.x1, x1));
  if (!runs.every(underlines)) return undefined;
  const isOver = (word: Span): boolean => runs.some(({ x0, x1 }) => centerX(word) > x0 && centerX(word) < x1);
  return { ...text, words: text.words.map((word) => (isOver(word) ? spanWith(word, { underlined: true }) : word)) };
}

/** In characters: a shorter run of hyphens may stand for a value that is missing. */
const MIN_RULE_LENGTH = 10;

/** A line of nothing but hyphens is a rule. A filing puts one more, and a space, before one at the margin. */
export function isTypedRule({ words }: Line): boolean {
  const { text } = words[words.length - 1]!;
  if (text.length < MIN_RULE_LENGTH || !DASHES.test(text)) return false;
  return words.every((word) => word.text === '-' || DASHES.test(word.text));
}
