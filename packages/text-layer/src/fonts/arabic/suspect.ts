import type { ParsedCMap } from '../cmap.ts';

/** A subset has fewer glyphs. A map with more was made from the whole font's own table, and cannot differ from it. */
const MAX_CODES = 1500;

const isArabic = (code: number): boolean => (code >= 0x621 && code <= 0x6ff) || (code >= 0xfb50 && code <= 0xfefc);
const isLatin = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/**
 * Word pairs the glyphs of right-to-left text with its characters by their places, and misses wherever shaping changed
 * their number or order. This gives the codes of a map that may have suffered so: it has Arabic, or no Latin and
 * digits out of order, as when a font is used for the numbers alone.
 */
export function suspectCodesOf(map: ParsedCMap): number[] | undefined {
  let [count, arabic, latin, shuffled] = [0, false, false, false];
  let lastDigit: { code: number; zero: number } | undefined;
  map.forEachEntry((low, high, target) => {
    count += Math.max(0, high - low + 1);
    const character = typeof target === 'number' ? target : target.charCodeAt(0);
    if (isArabic(character)) arabic = true;
    if (isLatin(character)) latin = true;
    if (!isDigit(character)) return;
    const zero = low - character;
    if (lastDigit && Math.abs(low - lastDigit.code) < 10 && zero !== lastDigit.zero) shuffled = true;
    lastDigit = { code: low, zero };
  });
  if (!(arabic || (shuffled && !latin)) || count > MAX_CODES) return undefined;
  const codes: number[] = [];
  map.forEachEntry((low, high) => {
    for (let code = low; code <= high; code++) codes.push(code);
  });
  return codes;
}
