import type { Read, Tokens } from './tokens.ts';

const WITHIN_NUMBER = /^[\s\u2010\u2011-]*$/;

/** Whether a word adds to a number. Arabic puts the units first, and French counts on from sixty to nineteen. */
function follows(last: number, value: number): boolean {
  if (last >= 100 || value === 1000) return true;
  if (value === 100) return last < 20;
  return last < 10 ? value % 10 === 0 : value < last && value < 20;
}

/** A number in words: "one hundred and eighty", "quatre-vingt-dix", "خمسة وأربعون". */
export function readCardinal(tokens: Tokens, index: number): Read | undefined {
  let word = tokens.read('cardinals', index);
  if (!word) return undefined;
  let [thousands, rest, next] = [0, 0, index];
  while (word) {
    const { value } = word;
    if (value === 1000) [thousands, rest] = [(rest || 1) * value, 0];
    else rest = value === 100 && rest > 0 && rest < 20 ? rest * value : rest + value;
    next = word.next;
    const isJoined = WITHIN_NUMBER.test(tokens.gapBefore(next)) && !tokens.read('halves', next);
    word = isJoined ? tokens.read('cardinals', tokens.skip('joiners', next)) : undefined;
    if (word && !follows(value, word.value)) break;
  }
  return { value: thousands + rest, next };
}

/** "5th", "twenty-first", "الخامس عشر". */
export function readOrdinal(tokens: Tokens, index: number): Read | undefined {
  const digits = tokens.digits(index);
  if (digits) {
    const ending = tokens.read('ordinalEndings', digits.next);
    return ending && { value: digits.value, next: ending.next };
  }
  const first = tokens.read('ordinals', index) ?? tokens.read('cardinals', index);
  if (!first) return undefined;
  const isOrdinal = tokens.read('ordinals', index) !== undefined;
  const at = tokens.skip('joiners', first.next);
  const second = tokens.read('ordinals', at) ?? (isOrdinal ? tokens.read('cardinals', at) : undefined);
  const isCompound =
    second && (isOrdinal ? first.value < 10 && second.value % 10 === 0 : second.value < 10 && first.value >= 20);
  if (isCompound) return { value: first.value + second.value, next: second.next };
  return isOrdinal ? first : undefined;
}

/**
 * A number in words or digits, or in both as drafters write it: "thirty (30)". Where the two differ the value is NaN,
 * since either could be the slip.
 */
export function readRepeated(tokens: Tokens, index: number, read: typeof readCardinal): Read | undefined {
  const once = (at: number): Read | undefined => read(tokens, at) ?? tokens.digits(at);
  const first = once(index);
  const again = first && /[()[\]]/.test(tokens.gapBefore(first.next)) ? once(first.next) : undefined;
  // "(1) 30 days" is a list's label and a number.
  if (!again || (tokens.digits(index) && tokens.digits(first!.next))) return first;
  return { value: again.value === first!.value ? again.value : Number.NaN, next: again.next };
}
