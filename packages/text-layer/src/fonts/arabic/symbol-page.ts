/**
 * Arabic fonts from before OpenType, such as AL-Mohanad and the PT series, have only a symbol table, with their shapes
 * at the places that Arabic Windows gave them: from U+F100 in simplified faces, and from U+F200 in traditional ones,
 * which have ligatures. A row holds sixteen codes, and `_` is an unused one.
 */
const SIMPLIFIED = [
  '',
  '',
  '_ ! " « » % × ÷ ( ) * + ، - . /',
  '٠ ١ ٢ ٣ ٤ ٥ ٦ ٧ ٨ ٩ : ؛ ‘ = ’ ؟',
  '_ ا ا أ أ آ آ إ إ ب ب ت ت ث ث ج',
  'ج ج ح ح ح خ خ خ د ذ ر [ \\ ] , ـ',
  'ز س س ش ش ص ص ض ض ط ظ ع ع ع ع غ',
  'غ غ غ ف ف ف ق ق ق ك ك ل ل م م ن',
  '',
  '',
  '_ ه ه ه ه و ي ي ي ة ة ى ى ء ئ ئ',
  '0 1 2 3 4 5 6 7 8 9 ئ ؤ لا لا لأ لأ',
  'لآ لآ لإ لإ \u064e \u064f \u0652 \u064b \u064c \u0651 \u0650 \u064d',
  '',
  '_ ن',
  '',
];
const TRADITIONAL = [
  '_ _ بم تم ثم لم نم _ _ _ _ _ _ _ _ _',
  'لمح _ لج لح لخ بر تر ير سم شم له _ لي بي تي ني',
  '_ ! " « » % × ÷ ( ) * + ، - . /',
  '٠ ١ ٢ ٣ ٤ ٥ ٦ ٧ ٨ ٩ : ؛ “ = ” ؟',
  '_ ا ا أ أ آ آ إ إ ب ب ب ب ت ت ت',
  'ت ث ث ث ث ج ج ج ج ح ح [ ح ] , ـ',
  'ح خ خ خ خ د د ذ ذ ر ر ز ز س س س',
  'س ش ش ش ش ص ص ص ص ض ض ﴾ ض ﴿ ض ط',
  'بج بح بخ تج تح تخ لج لح لخ مج مح مخ _ نج نح يج',
  'يح يخ بن تن ين لى بم تم نم يم جم حم خم لم مم في',
  '_ ط ط ظ ظ ظ ظ ع ع ع ع غ غ غ غ ف',
  'ف ف ف ق ق ق ق ك ك ك ك ل ل ل ل م',
  'م م م ن ن ن ن ه ه ه ه و و ي ي ي',
  'ي ة ة ى ى ء ئ ئ ئ ئ ؤ ؤ لا لا لأ لأ',
  'لآ لآ لإ لإ \u064e \u064f \u0652 \u064b \u064c \u0651 \u0650 \u064d \u0651\u064e \u0651\u064f _ \u0651\u064c',
  '\u0651\u0650 ط _ _ \u064e \u064f \u0652 \u064b \u064c \u0651 \u0650 \u064d \u0651\u064e \u0651\u064f _ _',
];

const FIRST = 0xf100;
const ROWS = [...SIMPLIFIED, ...TRADITIONAL];
const OTHERS = new Map([
  [0xf120, ' '],
  [0xf201, 'لله'],
  [0xf220, ' '],
]);

export function textOfSymbol(character: number): string | undefined {
  const text = ROWS[(character - FIRST) >> 4]?.split(' ')[character & 15];
  return text === '_' ? OTHERS.get(character) : text || undefined;
}
