import { median, type Span, sum } from '@pdfx/core/internal';
import { isWord } from '@pdfx/words';
import { isBareLabel } from '../labels.ts';
import { directionOf } from '../text/direction.ts';

/** In ems: a narrower gap is kerning. */
const MIN_GAP = 0.1;
/** In ems: the word spaces of one line are equal but for rounding and the shapes of letters. */
const SAME_GAP = 0.03;
/** So many equal gaps on a line are no accident. */
const MIN_EQUAL_GAPS = 3;
/** In characters: the pieces of a word that loose kerning takes apart are shorter on average. */
const MIN_MEAN_LENGTH = 2.5;
const LATIN_WORD = /^[A-Za-zÀ-ÿ]+(?=[,.;:]?$)/;

/** Each piece is a word, and the two together are none. */
function areTwoWords(left: string, right: string): boolean {
  const [first, second] = [left, right].map((text) => LATIN_WORD.exec(text)?.[0].toLowerCase());
  if (!first || !second || first.length + second.length < 2 * MIN_MEAN_LENGTH) return false;
  return (first.length < left.length || !isWord(first + second)) && isWord(first) && isWord(second);
}

/** Tightly set lines have word gaps as narrow as loose kerning. `spaces` says for each span whether one stands at its right. */
export function openTightGaps(spans: readonly Span[], spaces: boolean[]): void {
  const doubtful: { index: number; gap: number }[] = [];
  for (let index = 0; index < spans.length - 1; index++) {
    const [left, right] = [spans[index]!, spans[index + 1]!];
    if (spaces[index] || left.style !== right.style || left.text.length + right.text.length <= 2) continue;
    const gap = (right.x0 - left.x1) / left.style.size;
    if (gap > MIN_GAP && directionOf(left.text) < 0 && directionOf(right.text) < 0) doubtful.push({ index, gap });
  }
  if (doubtful.length === 0) return;
  const usual = median(doubtful.map(({ gap }) => gap));
  const equal = doubtful.filter(({ gap }) => Math.abs(gap - usual) < SAME_GAP);
  const lengthOn = (side: number): number => sum(equal, ({ index }) => spans[index + side]!.text.length);
  if (equal.length >= MIN_EQUAL_GAPS && Math.min(lengthOn(0), lengthOn(1)) >= MIN_MEAN_LENGTH * equal.length) {
    for (const { index } of equal) spaces[index] = true;
  }
  for (const { index } of doubtful) spaces[index] ||= areTwoWords(spans[index]!.text, spans[index + 1]!.text);
}

/** A clause's number that fills the room left for it touches its text. It was set on its own, so kerning is not what parts them. */
export function touchesItsLabel([label, text]: readonly Span[]): boolean {
  if (!text || !/^\(?\w+[.)][\d.]*$/.test(label!.text) || !/^[“"«]?\p{L}{2}/u.test(text.text)) return false;
  const isSetApart = Math.abs(text.order - label!.order) > 1 || text.x0 - label!.x1 > MIN_GAP * text.style.size;
  return isSetApart && isBareLabel(label!.text);
}
