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

/** Letters that no font puts in the place of an Arabic one, and that no page of Persian or Urdu is without. */
const PERSIAN_OR_URDU = /[پچژگٹڈڑںے]/;

/** Substituted letters alone can make Arabic pass for one of those languages. */
function withoutFalseLanguages(blocks: readonly Block[]): readonly Block[] {
  const isOther = ({ language }: Block): boolean => language === 'fa' || language === 'ur';
  if (!blocks.some(isOther) || blocks.some(({ text }) => PERSIAN_OR_URDU.test(text))) return blocks;
  return blocks.map((block) => (isOther(block) ? { ...block, language: 'ar' } : block));
}

/** Gives Arabic blocks their own letters. Each takes the place of one, so the words keep their offsets. */
export function withArabicLetters(named: readonly Block[]): Block[] {
  const blocks = withoutFalseLanguages(named);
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
