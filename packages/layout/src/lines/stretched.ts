import { growBox, type Line } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { directionOf } from '../text/direction.ts';

/** In ems: the widest space of a justified line. */
const MAX_GAP = 3.5;
/** In ems: the spaces of a justified line are equal but for rounding, and the gaps between cells are not. */
const SAME_GAP = 0.08;
const MIN_WORDS = 3;
/** A word has no more fragments in different styles. */
const MAX_FRAGMENTS = 4;

const isOneWord = ({ words }: Line): boolean =>
  words.length <= MAX_FRAGMENTS && words.every((word, index) => index === words.length - 1 || !word.spaceAfter);

const isInSentence = ({ words }: Line): boolean => startsInLowerCase(words[0]!.text) || directionOf(words[0]!.text) > 0;

/** The end of the stretch of single words from `start` that stand on one baseline at equal distances. */
function stretchEnd(lines: readonly Line[], start: number): number {
  const { baseline, size, x1 } = lines[start]!;
  const gap = (lines[start + 1]?.x0 ?? Infinity) - x1;
  let end = start + 1;
  if (gap < 0 || gap > MAX_GAP * size || !isOneWord(lines[start]!)) return end;
  for (; end < lines.length; end++) {
    const line = lines[end]!;
    const isLevel = Math.abs(line.baseline - baseline) < SAME_GAP * size;
    if (!isLevel || Math.abs(line.x0 - lines[end - 1]!.x1 - gap) > SAME_GAP * size || !isOneWord(line)) break;
  }
  return end;
}

/** Rejoins justified lines whose spaces are as wide as gutters. `lines` run from top to bottom and left to right. */
export function joinStretched(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (let start = 0; start < lines.length; start++) {
    const line = lines[start]!;
    joined.push(line);
    if (line.words.length > MAX_FRAGMENTS) continue;
    const end = stretchEnd(lines, start);
    if (end - start < MIN_WORDS) continue;
    const rest = lines.slice(start + 1, end);
    if (!rest.some(isInSentence)) {
      for (const other of rest) joined.push(other);
    } else {
      for (const other of rest) {
        line.words.push(...other.words);
        growBox(line, other);
      }
    }
    start = end - 1;
  }
  return joined;
}
