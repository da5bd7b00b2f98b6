import { centerX } from '@pdfx/core/internal';
import { type Glyph, makeGlyph, RIGHT_TO_LEFT, UNKNOWN_CHARACTER } from '../glyph.ts';
import { once } from '../program.ts';
import { lettersWithDots } from './dots.ts';
import { ARABIC_TEXT, type Claim, statedMeanings } from './meanings.ts';
import { shapedMeanings } from './shaping.ts';
import type { Witness } from './witness.ts';

/** Gives a glyph the text that its font knows it by, in place of what the file claims for it. */
export type Corrector = (id: number, claimed: Glyph) => Glyph;

/** A font that bears out less of the claims than this has made-up tables, as some subsets do, and is no witness. */
const MIN_AGREEMENT = 1 / 3;
/** With this share of its claims shown to be wrong, a map is not believed where nothing else speaks. */
const MIN_WRONG_SHARE = 0.03;

const BRACKETS = '()[]{}<>«»﴾﴿';
const mirrored = (text: string): string => BRACKETS[BRACKETS.indexOf(text) ^ 1] ?? text;
const reversed = (text: string): string => [...text].reverse().join('');
const isDigit = (text: string): boolean => /^[0-9٠-٩۰-۹]$/.test(text);
const western = (digit: string): string => String(digit.charCodeAt(0) % 16);

/** Characters that share a shape, each with the one that it is compared as. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  ک: 'ك',
  ی: 'ي',
  ھ: 'ه',
  ہ: 'ه',
  ۃ: 'ة',
  '٪': '%',
  '٫': ',',
  '٬': ',',
};

/** Sound files differ from their fonts in the set of digits, the side of a bracket and the order of marks. */
function shapeOf(text: string): string {
  if (isDigit(text)) return western(text);
  if (text === 'لله') return 'الله';
  return BRACKETS.includes(text)
    ? BRACKETS[BRACKETS.indexOf(text) & ~1]!
    : text.replace(/./g, (each) => LOOKALIKES[each] ?? each).normalize();
}

const isAmong = (text: string, meanings: readonly string[] = []): boolean =>
  text !== '' && meanings.some((meaning) => shapeOf(meaning) === shapeOf(text));

/** Of the meanings of a shape, those in the letters of Arabic itself come first, and of those the one without dots. */
function likeliest(meanings: readonly string[]): string {
  const arabic = meanings.filter((text) => /^[\u0621-\u0652]+$/.test(text));
  return arabic.find((text) => text.length > 1 && text.endsWith('ى')) ?? arabic[0] ?? meanings[0]!;
}

/** A right-to-left glyph is a span of its own, so that the doubt stays with it. */
const doubted = ({ text, width }: Glyph): Glyph => ({
  text: text.trim() || UNKNOWN_CHARACTER,
  width,
  kind: RIGHT_TO_LEFT,
  doubtful: true,
});

/** A subset that has this many glyph numbers for each glyph has kept those of the whole font. */
const SPARSE = 2;

/** Fonts keep their ten digits in order, so neighbours that are out of step are misnamed, unless the subset renumbered them. */
function hasShuffledDigits(claims: readonly Claim[]): boolean {
  if (!claims.some(([id]) => id > SPARSE * claims.length)) return false;
  const digits = claims.filter(([, text]) => isDigit(text)).sort(([a], [b]) => a - b);
  const zeroOf = ([id, text]: Claim): number => id - Number(western(text));
  return digits.some((digit, index) => {
    const next = digits[index + 1];
    // The next set of digits starts ten glyphs on.
    return next && next[0] - digit[0] < 10 && zeroOf(next) !== zeroOf(digit) && zeroOf(next) - zeroOf(digit) < 10;
  });
}

/** `undefined` when the font cannot be believed. */
export function createCorrector(font: Witness, rawClaims: readonly Claim[]): Corrector | undefined {
  const stated = statedMeanings(font, rawClaims);
  const claims = rawClaims
    .filter(([id, raw]) => id > 0 && raw)
    .map(([id, raw]) => [id, makeGlyph(raw, 0).text] as const);
  const shaped = once(() => shapedMeanings(stated, font.substitutions(), claims));
  const meaningsOf = (id: number): string[] | undefined =>
    stated.get(id) ?? shaped().wholes.get(id) ?? shaped().parts.get(id);
  const isRight = (id: number, text: string): boolean =>
    isAmong(text, stated.get(id)) || isAmong(text, shaped().wholes.get(id)) || isAmong(text, shaped().parts.get(id));
  const isInkedSpace = (id: number, text: string): boolean => text === ' ' && !!font.inkOf(id);

  const tested = claims.filter(([id, text]) => text.trim() && meaningsOf(id));
  const agreeing = tested.filter(([id, text]) => isRight(id, text) || (isDigit(text) && meaningsOf(id)!.some(isDigit)));
  if (agreeing.length < MIN_AGREEMENT * tested.length) return undefined;

  const writesBackwards = tested.some(([id, text]) => !isRight(id, text) && isRight(id, reversed(text)));
  const inOrder = (text: string): string => (writesBackwards && ARABIC_TEXT.test(text) ? reversed(text) : text);
  const isWrong = (id: number, text: string): boolean =>
    isInkedSpace(id, text) ||
    (!!meaningsOf(id) && ARABIC_TEXT.test(text) && !isRight(id, text) && !isRight(id, inOrder(text)));
  const unreliable = claims.filter(([id, text]) => isWrong(id, text)).length >= MIN_WRONG_SHARE * claims.length;

  const shuffled = hasShuffledDigits(claims);

  // A corrected glyph follows the habits of the map, or one number would have two sets of digits.
  const mirrors = tested.some(([id, text]) => mirrored(text) !== text && stated.get(id)?.includes(mirrored(text)));
  const writesWestern = claims.some(
    ([id, text]) => /^\d$/.test(text) && meaningsOf(id)?.some((each) => /^[٠-٩]$/.test(each)),
  );
  const asClaimed = (text: string): string =>
    (mirrors ? mirrored(text) : text).replace(/[٠-٩]/, (digit) => (writesWestern ? western(digit) : digit));

  return (id, claimed) => {
    const { text, width } = claimed;
    if (id === 0) return claimed;
    const ink = font.inkOf(id);
    const letters = width === 0 && ink ? shaped().parts.get(id) : undefined;
    const meanings = meaningsOf(id);
    if (letters) {
      const alone = stated.has(id) ? makeGlyph(likeliest(meanings!), 0) : doubted(claimed);
      return { ...alone, dots: { of: letters.join(''), offset: centerX(ink!) } };
    }
    // No sign or digit is without width: these are the dots of a letter, which the file calls by their code.
    if (width === 0 && ink && /^[!-~\ufffd]$/.test(text) && !meanings?.some((each) => ARABIC_TEXT.test(each))) {
      const of = lettersWithDots(font.names.get(id) ?? '', ink);
      return { ...doubted({ ...claimed, text: '' }), dots: of ? { of, offset: centerX(ink) } : undefined };
    }
    if (meanings) {
      const glyph = isAmong(text, meanings) ? claimed : makeGlyph(asClaimed(likeliest(meanings)), width);
      return glyph.kind === RIGHT_TO_LEFT ? { ...glyph, vouched: true } : glyph;
    }
    if (shuffled && ink && isDigit(text)) return { ...claimed, doubtful: true };
    if (ink && (text === ' ' || (unreliable && text !== ''))) return doubted(claimed);
    return writesBackwards ? makeGlyph(inOrder(text), width) : claimed;
  };
}
