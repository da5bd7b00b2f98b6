import {
  type PageBox,
  type PlacedText,
  TextBuilder,
  wordBox,
  wordConfidence,
  wordCount,
  wordFlags,
  wordStart,
} from '@pdfx/core/internal';

const builder = new TextBuilder();

export interface WordChange {
  box?(box: PageBox): PageBox;
  flags?(flags: number, text: string): number;
}

/** The same text, with other boxes or flags for its words. */
export function mapWords(placed: PlacedText, change: WordChange): PlacedText {
  const count = wordCount(placed);
  if (count === 0) return placed;
  builder.separator(placed.text.slice(0, wordStart(placed, 0)));
  for (let index = 0; index < count; index++) {
    const text = placed.text.slice(
      wordStart(placed, index),
      index + 1 < count ? wordStart(placed, index + 1) : undefined,
    );
    const box = wordBox(placed, index);
    const flags = wordFlags(placed, index);
    builder.word(
      text,
      box.page,
      change.box?.(box) ?? box,
      change.flags?.(flags, text) ?? flags,
      wordConfidence(placed, index),
    );
  }
  return builder.build();
}
