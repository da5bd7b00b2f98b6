/**
 * Makes sentences from the patterns in sentences/. `{a|b}` is a choice, and `<slot>` is filled by a line
 * `<slot> = a|b` of the file, or else by a filler. `<Slot>` gives capitalised words and `<SLOT>` capitals.
 * `\n` and `\t` are what they are in a string, and a line that starts with `#` is a comment.
 */
import { readFileSync } from 'node:fs';
import type { Random } from './random.ts';

export type Fillers = Record<string, () => string>;

const DEFINITION = /^<(\w+)> = (.*)$/;
const INNERMOST_CHOICE = /\{([^{}]*)\}/g;
const SLOT = /<(\w+)>/g;

export const capitalised = (text: string): string =>
  text.replace(/(?<=^|[ ⟦-])\p{Ll}/gu, (letter) => letter.toUpperCase());

/** Each pattern of a language, filled in so many times. */
export function sentencesOf(language: string, fillers: Fillers, times: number, random: Random): string[] {
  const lines = readFileSync(new URL(`sentences/${language}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
  const slots = new Map(lines.map((line) => DEFINITION.exec(line)).map((match) => [match?.[1], `{${match?.[2]}}`]));

  function fill(_: string, slot: string): string {
    const name = slot.toLowerCase();
    const text = slots.has(name) ? expand(slots.get(name)!) : fillers[name]?.();
    if (text === undefined) throw new Error(`The ${language} patterns have no slot <${name}>.`);
    if (slot === name) return text;
    return slot === slot.toUpperCase() ? text.toUpperCase() : capitalised(text);
  }

  function expand(pattern: string): string {
    const chosen = pattern.replace(INNERMOST_CHOICE, (_, choices: string) => random.pick(choices.split('|')));
    return chosen === pattern ? pattern.replace(SLOT, fill) : expand(chosen);
  }

  return lines
    .filter((line) => !DEFINITION.test(line))
    .map((line) => line.replaceAll('\\n', '\n').replaceAll('\\t', '\t'))
    .flatMap((pattern) => Array.from({ length: times }, () => expand(pattern)));
}
