import { gather } from '@pdfx/core/internal';
import { lazy } from '../text/patterns.ts';
import { Phrases } from '../text/phrases.ts';
import type { Reading } from '../text/reading.ts';
import { lastAtMost, plain } from '../text/view.ts';
import type { WordIndex } from '../text/word-index.ts';
import type { Finding, Recogniser, Span } from '../types.ts';
import { CHECKSUMS } from './checksums.ts';
import { isAmountOrCitation, LABEL_REACH } from './context.ts';
import { findPhones } from './phones.ts';
import { SHAPES } from './shapes.ts';

/** Every built-in shape holds one of these, so most of a text is never searched for them. Most characters start none. */
const SIGN_OF_A_SHAPE =
  /(?=[\dA-Zx*•@[({<:])(?:\d(?:[\s.()/-]{0,3}\d){6}|\d\.\d+\.\d+\.\d|\d\d ?\d\d ?\d\d ?[A-D]|[X*x•][ -]?\d{4}|[A-Z]{2}\d\d ?[A-Z\d]{4}|@|[[({<] ?(?:at|AT|At|dot|DOT|arobase)\b|::|:[\da-fA-F]{1,4}:)/g;
/** In characters: the longest part of an email address. */
const SHAPE_REACH = 80;
/** A checksum cannot vouch for fewer characters. */
const MIN_CHECKED_LENGTH = 9;

const shapePatterns = lazy(() => SHAPES.map(({ pattern }) => new RegExp(pattern, 'g')));

export function promisingSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index } of text.matchAll(SIGN_OF_A_SHAPE)) {
    const last = spans.at(-1);
    if (last && index - SHAPE_REACH <= last.end) last.end = index + SHAPE_REACH;
    else spans.push({ start: Math.max(0, index - SHAPE_REACH), end: index + SHAPE_REACH });
  }
  return spans;
}

/** A pattern can run on into the next word or number, so shorter readings are checked too. */
function checkedLength(value: string, check: (value: string) => boolean, pattern: RegExp): number {
  if (check(value)) return value.length;
  for (let end = value.length - 1; end >= MIN_CHECKED_LENGTH; end--) {
    if (value.charCodeAt(end) > 32) continue;
    const shorter = value.slice(0, end);
    if (shorter.match(pattern)?.[0] === shorter && check(shorter)) return end;
  }
  return 0;
}

function candidatesOf(text: string, spans: readonly Span[], pattern: RegExp): Span[] {
  const found: Span[] = [];
  for (const { start, end } of spans) {
    const part = text.slice(start, end);
    pattern.lastIndex = 0;
    for (let match = pattern.exec(part); match; match = pattern.exec(part)) {
      if (match[0]) found.push({ start: start + match.index, end: start + pattern.lastIndex });
      else pattern.lastIndex++;
    }
  }
  return found;
}

function contextTest(words: WordIndex, context: readonly string[]): (start: number) => boolean {
  const phrases = new Phrases(
    context.map((word) => [plain(word), null]),
    true,
  );
  const ends = phrases
    .find(words)
    .map((hit) => hit.end)
    .sort((a, b) => a - b);
  return (start) => start - (ends[lastAtMost(ends, start)] ?? -Infinity) <= LABEL_REACH;
}

async function recognise(
  words: WordIndex,
  candidates: Span[],
  recogniser: Recogniser,
  pattern: RegExp,
): Promise<Finding[]> {
  if (candidates.length === 0) return [];
  const { kind, context, checksum } = recogniser;
  const check = checksum && (await CHECKSUMS[checksum]());
  const hasContext = context?.length ? contextTest(words, context) : () => !check;
  return gather(candidates, ({ start, end }) => {
    if (hasContext(start)) return { kind, start, end };
    const length = check ? checkedLength(words.text.slice(start, end), check, pattern) : 0;
    return length ? { kind, start, end: start + length } : [];
  });
}

export async function findShapes(
  reading: Reading,
  spans: readonly Span[],
  isWanted: (kind: string) => boolean = () => true,
): Promise<Finding[]> {
  const { text } = reading;
  if (spans.length === 0) return [];
  const found = SHAPES.map((shape, index) => {
    if (!isWanted(shape.kind)) return [];
    const pattern = shapePatterns()[index]!;
    const candidates = candidatesOf(text, spans, pattern).filter(
      (span) => /^(?:EMAIL|IBAN|CARD)$/.test(shape.kind) || !isAmountOrCitation(reading, span),
    );
    return recognise(reading, candidates, shape, pattern);
  });
  return (await Promise.all(found)).flat();
}

export async function findPhonesByForm(
  reading: Reading,
  spans: readonly Span[],
  isFree: (span: Span) => boolean,
): Promise<Finding[]> {
  if (spans.length === 0) return [];
  return findPhones(reading, (pattern) => candidatesOf(reading.text, spans, pattern).filter(isFree));
}

/** Runs a caller's recognisers. */
export async function findRecognised(reading: Reading, recognisers: readonly Recogniser[]): Promise<Finding[]> {
  const { text } = reading;
  const found = recognisers.map((recogniser) => {
    const pattern = new RegExp(plain(recogniser.pattern), 'g');
    return recognise(reading, candidatesOf(text, [{ start: 0, end: text.length }], pattern), recogniser, pattern);
  });
  return (await Promise.all(found)).flat();
}
