import { allowance } from '../../allowance.ts';
import { ARABIC_TEXT, addMeaning, type Claim, type Meanings } from './meanings.ts';
import type { Substitution } from './substitutions.ts';

/** What follows for a font's glyphs from the rules by which it shapes text. */
export interface Shaped {
  /** The texts that a glyph draws alone. */
  wholes: Meanings;
  /** The letters that it draws with another: as their dotless shape, or as their dots. */
  parts: Meanings;
}

/** Rules mostly stand in the order in which they apply, so a few rounds reach every glyph. */
const MAX_ROUNDS = 4;
/** No ligature has more letters, and none has more spellings that matter. */
const LIGATURE = { glyphs: 6, spellings: 4 };

const addAll = (meanings: Meanings, glyph: number, texts: readonly string[] = []): boolean =>
  texts.reduce((grew, text) => addMeaning(meanings, glyph, text) || grew, false);

function ligatureTexts({ wholes, parts }: Shaped, from: readonly number[]): string[] {
  if (from.length > LIGATURE.glyphs) return [];
  const [shape, dots] = from.map((glyph) => parts.get(glyph));
  const dotted =
    from.length === 2 && !wholes.has(from[1]!) ? shape?.filter((letter) => dots?.includes(letter)) : undefined;
  if (dotted?.length) return dotted;
  return from.reduce(
    (texts, glyph) =>
      texts
        .flatMap((text) => (wholes.get(glyph) ?? parts.get(glyph) ?? []).map((next) => text + next))
        .slice(0, LIGATURE.spellings),
    [''],
  );
}

/** Tells whether anything was learnt. */
function follow(shaped: Shaped, { from, to }: Substitution): boolean {
  const { wholes, parts } = shaped;
  if (from.length > 1) return addAll(wholes, to[0]!, ligatureTexts(shaped, from));
  const [whole = [], part = []] = [wholes.get(from[0]!), parts.get(from[0]!)];
  if (to.length === 1) return [addAll(wholes, to[0]!, whole), addAll(parts, to[0]!, part)].includes(true);
  const letters = [...whole, ...part].filter((text) => text.length === 1 && ARABIC_TEXT.test(text));
  return to.map((glyph) => addAll(parts, glyph, letters)).includes(true);
}

/** A subset forgets the character of a letter that is never shown alone, but one of its other forms can still tell. */
function nameSources({ wholes }: Shaped, rules: readonly Substitution[]): void {
  const sources: Meanings = new Map();
  for (const { from, to } of rules) {
    if (from.length === 1 && to.length === 1 && !wholes.has(from[0]!)) addAll(sources, from[0]!, wholes.get(to[0]!));
  }
  for (const [glyph, texts] of sources) if (texts.every((text) => ARABIC_TEXT.test(text))) wholes.set(glyph, texts);
}

/** Carries the stated meanings through the substitutions, to the forms, variants and ligatures that have none. */
function followShaping(stated: Meanings, rules: readonly Substitution[]): Shaped {
  const shaped: Shaped = { wholes: new Map(stated), parts: new Map() };
  nameSources(shaped, rules);
  for (let round = 0, grew = true; grew && round < MAX_ROUNDS; round++) {
    allowance.spendOperators(rules.length);
    grew = rules.reduce((any, rule) => follow(shaped, rule) || any, false);
  }
  return shaped;
}

/** With meanings for this share of its glyphs, a font lacks only those of a rare letter or two. */
const MOSTLY_KNOWN = 0.8;

/**
 * A wrong claim is a neighbour's letter, which the font knows by another glyph. So where a claim names a letter that
 * the font has no glyph for, it is the subset that forgot the letter, and the claim is believed for all of its forms.
 */
export function shapedMeanings(stated: Meanings, rules: readonly Substitution[], claims: readonly Claim[]): Shaped {
  const shaped = followShaping(stated, rules);
  const unknown = claims.filter(([glyph]) => !shaped.wholes.has(glyph) && !shaped.parts.has(glyph));
  if (unknown.length > (1 - MOSTLY_KNOWN) * claims.length) return shaped;
  const letters = new Set([...shaped.wholes.values()].flat());
  const forgotten = unknown.filter(([, text]) => /^[\u0621-\u064a]$/.test(text) && !letters.has(text));
  if (forgotten.length === 0) return shaped;
  return followShaping(
    new Map([...stated, ...forgotten.map(([glyph, text]): [number, string[]] => [glyph, [text]])]),
    rules,
  );
}
