import { boundsOf, centerX, type Span, spanWith, widthOf } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { TESTS_AN_OPERATOR } from '../visible/shape-index.ts';

const BLANK = '___';
/** In ems: how far an entry's baseline lies above or below that of its blank. The line above is further. */
const ENTRY = { above: 0.55, below: 0.3 };

const UNDERSCORE = 0x5f;

/** A blank takes up the middle of its word, or its end but for a comma. Looking there first spares a search of every word. */
function isBlank({ text, style }: Span): boolean {
  const { length } = text;
  if (length < BLANK.length) return false;
  const mayBe = text.charCodeAt(length >> 1) === UNDERSCORE || text.charCodeAt(length - 2) === UNDERSCORE;
  return mayBe && style.angle === 0 && text.includes(BLANK);
}

function isEntry(span: Span, blank: Span): boolean {
  const rise = (blank.baseline - span.baseline) / blank.style.size;
  const x = centerX(span);
  return x > blank.x0 && x < blank.x1 && rise < ENTRY.above && rise > -ENTRY.below && !span.text.includes(BLANK);
}

/** What shows of a blank on each side of its entry. A label or a comma that touches the blank stays. */
function around(blank: Span, entries: readonly Span[]): Span[] {
  const { text } = blank;
  const { x0, x1 } = boundsOf(entries);
  const pitch = widthOf(blank) / text.length;
  const first = text.indexOf(BLANK);
  const last = first + text.slice(first).search(/[^_]|$/);
  const cutAt = (x: number): number => Math.min(last, Math.max(first, Math.round((x - blank.x0) / pitch)));
  return [
    spanWith(blank, { text: text.slice(0, cutAt(x0)), x1: Math.max(blank.x0, x0), spaceAfter: false }),
    spanWith(blank, { text: text.slice(cutAt(x1)), x0: Math.min(blank.x1, x1) }),
  ].filter((piece) => piece.text !== '');
}

/** Takes out the underscores under what is typed onto a blank, so that the entry stands in its sentence. */
export function fillBlanks(spans: Span[]): Span[] {
  if (!spans.some(isBlank)) return spans;
  return spans.flatMap((span) => {
    if (!isBlank(span)) return span;
    allowance.spendOperators((spans.length / TESTS_AN_OPERATOR) | 0);
    const entries = spans.filter((other) => isEntry(other, span));
    return entries.length > 0 ? around(span, entries) : span;
  });
}
