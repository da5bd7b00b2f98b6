/** Percentages of running text, blended over the languages of Europe that are written in Latin letters. */
const LATIN = {
  ...{ e: 12, a: 9, i: 8, t: 7.5, n: 7.2, o: 7, s: 6.7, r: 6.5, l: 4.6, d: 3.9, u: 3.8, c: 3.2, m: 2.9 },
  ...{ h: 2.6, p: 2.4, g: 1.8, b: 1.4, f: 1.4, v: 1.4, k: 1.3, y: 1.2, w: 1, z: 0.7, j: 0.6, q: 0.3, x: 0.25 },
};

/** By character code: the log odds that a letter comes from language and not from a shuffled alphabet. */
export const LATIN_ODDS: Float32Array = new Float32Array(128);
for (const [letter, percent] of Object.entries(LATIN)) {
  for (const each of [letter, letter.toUpperCase()]) LATIN_ODDS[each.charCodeAt(0)] = Math.log(percent * 0.26);
}

export const LatinKind = { Other: 0, Vowel: 1, Consonant: 2, Digit: 3, Symbol: 4 } as const;

/** By character code. A symbol is one that words of no language hold. */
export const LATIN_KINDS: Uint8Array = new Uint8Array(128);
for (const [kind, characters] of [
  [LatinKind.Vowel, 'aeiouyAEIOUY'],
  [LatinKind.Consonant, 'bcdfghjklmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ'],
  [LatinKind.Digit, '0123456789'],
  [LatinKind.Symbol, '!"#$%&+;<=>?@\\^`{|}~'],
] as const) {
  for (const character of characters) LATIN_KINDS[character.charCodeAt(0)] = kind;
}

/** Each Arabic letter with the spellings that stand for it, and its percentage of running text. */
export const ARABIC_LETTERS: readonly (readonly [string, number])[] = Object.entries({
  ...{ اأإآ: 18.5, ل: 12, يىی: 8.3, م: 6.5, و: 5.7, ن: 5.3, ت: 4.7, ر: 4.6, ب: 3.4, ع: 3.4, ة: 3.3, د: 3.1 },
  ...{ هھ: 2.6, ف: 2.6, ق: 2.4, س: 2.4, كک: 2, ح: 1.8, ج: 1.4, ش: 1, ص: 1, ط: 0.9, ءئؤ: 0.9, خ: 0.8 },
  ...{ ض: 0.65, ذ: 0.65, ز: 0.55, ث: 0.55, غ: 0.4, ظ: 0.22 },
});
