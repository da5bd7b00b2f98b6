import { boundsOf, type Line, type Span } from '@pdfx/core/internal';
import { lineText } from './text/write.ts';

/** A line of some of the words of `whole`. */
export function lineOf(words: Span[], whole: Line): Line {
  const { x0, y0, x1, y1 } = boundsOf(words);
  return { x0, y0, x1, y1, words, baseline: whole.baseline, size: whole.size };
}

/** In characters: enough for a label and the word after it. */
const LEAD_LENGTH = 30;

/** The first few words of a line, in which to look for a label. */
export function leadOf(line: Line, rightToLeft: boolean): string {
  if (rightToLeft) return lineText(line);
  const { words } = line;
  let text = words[0]!.text;
  for (let index = 1; index < words.length; index++) {
    if (words[index - 1]!.spaceAfter) {
      if (text.length >= LEAD_LENGTH) break;
      text += ' ';
    }
    text += words[index]!.text;
  }
  return text;
}
