import { joinTexts, type Line, type PlacedText, type Span, TextBuilder, WordFlag } from '@pdfx/core';
import { isRightToLeft } from './direction.ts';

const builder = new TextBuilder();

function flagsOf(word: Span): number {
  return (
    (word.style.bold ? WordFlag.Bold : 0) |
    (word.style.italic ? WordFlag.Italic : 0) |
    (word.underlined ? WordFlag.Underlined : 0) |
    (word.struck ? WordFlag.Struck : 0)
  );
}

/** Writes the lines of a paragraph or a cell, given in reading order, as one line of text. */
export function writeLines(lines: readonly Line[], pageNum: number): PlacedText {
  const backwards = isRightToLeft(lines);
  for (const line of lines) {
    const words = backwards ? line.words.toReversed() : line.words;
    for (const [index, word] of words.entries()) {
      const spaced = index === 0 ? builder.length > 0 : (backwards ? word : words[index - 1]!).spaceAfter;
      if (spaced) builder.separator(' ');
      builder.word(word.text, pageNum, word, flagsOf(word) | (index === 0 ? WordFlag.LineStart : 0), word.confidence);
    }
  }
  return builder.build();
}

/** A line's text in reading order, for tests on its wording. */
export const lineText = (line: Line): string => writeLines([line], 0).text;

/** Joins the parts of a paragraph that runs over columns or pages. */
export const joinText = (first: PlacedText, second: PlacedText): PlacedText => joinTexts([first, second], ' ');
