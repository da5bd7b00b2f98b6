import { asciiDigits, DIGIT } from '../characters.ts';
import { readNumberWords } from '../labels/numerals.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { readCardinal, readOrdinal } from './numbers.ts';
import { type Read, Tokens } from './tokens.ts';

export interface NumberMention {
  start: number;
  end: number;
  /** One; or two for 1.500, which is a decimal in one country and has a thousands mark in another. */
  values: number[];
  spelled: boolean;
}

const IN_DIGITS = new RegExp(
  `[${DIGIT}]+(?:[ \u00a0\u202f'’،][${DIGIT}]{3}(?![${DIGIT}])|[.,٫٬][${DIGIT}]+){0,6}`,
  'g',
);

function valuesOf(printed: string): number[] {
  const groups = asciiDigits(printed).split(/\D/);
  if (groups.length === 1) return [Number(groups[0])];
  const marks = asciiDigits(printed).replace(/\d/g, '');
  const whole = Number(groups.join(''));
  const decimal = Number(`${groups.slice(0, -1).join('')}.${groups.at(-1)}`);
  if (groups.at(-1)!.length !== 3 || marks.endsWith('٫') || groups[0] === '0') return [decimal];
  return marks === '.' || marks === ',' ? [whole, decimal] : [marks[0] === marks.at(-1) ? whole : decimal];
}

/** The numbers of a text, in digits of any set with any country's marks, or in words: "1 500,50", "2.5 million", "الثالثة". */
export function findNumbers(text: string, vocabulary: Vocabulary): NumberMention[] {
  const tokens = new Tokens(text, vocabulary);
  const inDigits = new Map(Array.from(text.matchAll(IN_DIGITS), ({ index, 0: printed }) => [index, printed]));
  const endOf = (index: number, offset: number): number =>
    index < tokens.length && tokens.span(index, index + 1).start < offset ? endOf(index + 1, offset) : index;
  /** Clauses are counted in words that a calendar has no use for, such as feminine ordinals. */
  const readLabelWords = (index: number): Read | undefined => {
    const numeral = readNumberWords(text, tokens.span(index, index + 1).start, vocabulary);
    return numeral && { value: numeral.readings[0]!.parts[0]!, next: endOf(index, numeral.end) };
  };
  const numbers: NumberMention[] = [];
  for (let index = 0; index < tokens.length; ) {
    const { start } = tokens.span(index, index + 1);
    const printed = inDigits.get(start);
    const words = printed
      ? undefined
      : [readCardinal(tokens, index), readOrdinal(tokens, index), tokens.read('scales', index), readLabelWords(index)];
    const spelled = words?.filter((read) => read !== undefined).sort((a, b) => b.next - a.next)[0];
    let next = printed ? endOf(index, start + printed.length) : (spelled?.next ?? index + 1);
    const scale = tokens.gapBefore(next) === ' ' ? tokens.read('scales', next) : undefined;
    const values = printed ? valuesOf(printed) : spelled && [spelled.value];
    if (values) {
      next = scale?.next ?? next;
      const scaled = scale ? values.map((value) => Math.round(value * scale.value)) : values;
      numbers.push({ ...tokens.span(index, next), values: scaled, spelled: !printed });
    }
    index = next;
  }
  return numbers;
}
