import type { Block } from '@pdfx/core';
import { asciiDigits } from '@pdfx/languages';

/** Persian and Urdu letters and digits that share their glyphs with Arabic ones, so that fonts give their codes instead. */
const ARABIC_FOR: Readonly<Record<string, string>> = { ک: 'ك', ی: 'ي', ھ: 'ه', ہ: 'ه', ۃ: 'ة' };
const LOOKALIKE = /[کیھہۃ۰-۹]/g;
const FINAL_DOTLESS_YEH = /ی(?![\u064b-\u0652]*[ء-يکیھہۃ])/g;
const FINAL_DOTTED_YEH = /ي(?![ء-ْکیھہۃ])/;

/** No number is printed in two sets of digits. Where several have both, the fonts draw Western digits for both. */
const MIXED_NUMBER = /\d[٠-٩]|[٠-٩]\d/;
const MIN_MIXED_NUMBERS = 3;

const arabicFor = (letter: string): string => ARABIC_FOR[letter] ?? String.fromCharCode(letter.charCodeAt(0) - 0x90);

/** Gives Arabic blocks their own letters. Each takes the place of one, so the words keep their offsets. */
export function withArabicLetters(blocks: readonly Block[]): Block[] {
  // At the end of a word the Persian yeh has no dots: in a document that also has dotted ones, it is alef maksura.
  const hasDottedYeh = blocks.some(({ language, text }) => language === 'ar' && FINAL_DOTTED_YEH.test(text));
  const isWestern =
    blocks.filter(({ language, text }) => language === 'ar' && MIXED_NUMBER.test(text)).length >= MIN_MIXED_NUMBERS;
  return blocks.map((block) => {
    if (block.language !== 'ar') return block;
    const text = hasDottedYeh ? block.text.replace(FINAL_DOTLESS_YEH, 'ى') : block.text;
    const arabic = text.replace(LOOKALIKE, arabicFor);
    return { ...block, text: isWestern ? asciiDigits(arabic) : arabic };
  });
}
