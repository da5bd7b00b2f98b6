import { growBox, type Line, type Span } from '@pdfx/core';

/** A line of some of the words of `whole`. */
export function lineOf(words: Span[], whole: Line): Line {
  const { x0, y0, x1, y1 } = words[0]!;
  const line = { x0, y0, x1, y1, words, baseline: whole.baseline, size: whole.size };
  for (let index = 1; index < words.length; index++) growBox(line, words[index]!);
  return line;
}

/** The line's text from its start, up to the word that passes `limit` characters. Good enough to find labels in. */
export function textOf({ words }: Line, rightToLeft: boolean, limit = 24): string {
  let text = '';
  for (let step = 0; step < words.length; step++) {
    const index = rightToLeft ? words.length - 1 - step : step;
    if (step > 0 && words[rightToLeft ? index : index - 1]!.spaceAfter) {
      if (text.length >= limit) break;
      text += ' ';
    }
    text += words[index]!.text;
  }
  return text;
}
