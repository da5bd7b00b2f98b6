import { type Line, spanWith } from '@pdfx/core/internal';
import { vocabulary } from '../vocabulary.ts';

/** A drop cap is at least this many times as large as its paragraph. */
export const DROP_CAP_RATIO = 1.9;
/** In ems of the paragraph: how far from the cap its lines start. */
const MAX_GAP = 1.5;
/** A capital is about this share of its size high. */
const CAP_HEIGHT = 0.7;
/** Bounds the search on a crowded page. */
const MAX_LINES_SEARCHED = 40;

export function isLoneCapital({ words }: Line): boolean {
  return words.length === 1 && words[0]!.text.length <= 2 && /^[“"«‘]?[A-ZÀ-ÞА-Я]['’]?$/.test(words[0]!.text);
}

/** The lines that are set in beside the cap at `index`, from top to bottom. */
function linesBeside(lines: readonly Line[], index: number): Line[] {
  const cap = lines[index]!;
  return lines
    .slice(Math.max(0, index - MAX_LINES_SEARCHED), index + MAX_LINES_SEARCHED)
    .filter(
      (line) =>
        cap.size >= DROP_CAP_RATIO * line.size &&
        line.baseline > cap.baseline - CAP_HEIGHT * cap.size &&
        line.baseline < cap.baseline + line.size / 2 &&
        Math.abs(line.x0 - cap.x1) < MAX_GAP * line.size,
    );
}

/** Puts each drop cap at the start of its paragraph's first line, as a letter of that line's size. */
export function joinDropCaps(lines: Line[]): Line[] {
  return lines.filter((cap, index) => {
    if (!isLoneCapital(cap)) return true;
    const beside = linesBeside(lines, index);
    const [top] = beside;
    if (!top) return true;
    const letter = cap.words[0]!;
    const first = top.words[0]!;
    const { y0, y1, baseline, style } = first;
    const isWord = letter.spaceAfter && vocabulary().topic('prose').has('oneLetterWords', letter.text);
    top.words.unshift(
      spanWith(letter, { x1: first.x0, y0, y1, baseline, style, order: first.order, spaceAfter: isWord }),
    );
    for (const line of beside) line.x0 = cap.x0;
    return false;
  });
}
