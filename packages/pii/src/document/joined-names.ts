import { isWord } from '@pdfx/words';
import type { Match } from '../types.ts';
import { stemsOf } from './readings.ts';
import type { Share } from './shares.ts';

const LETTERS = /[\p{L}\p{M}]+/gu;
/** A shorter name is part of too many words: it counts only at an end, beside plain words. */
const SHORTEST_NAME = 3;
const LONGEST_NAME = 30;
/** Nearly any run of letters can be spelled with shorter words. */
const SHORTEST_WORD = 4;
const MOST_PIECES = 5;
const MOST_WORDS = 3;

interface Person {
  identity: string;
  words: Set<string>;
}

const bare = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const withUmlautsSpelled = (text: string): string => text.normalize('NFD').replace(/(?<=[aou])\u0308/gi, 'e');

/** The people who were found, by each word of their names. */
function peopleOf(sources: readonly string[], placed: Map<number, Match[]>): Map<string, Person> {
  const byIdentity = new Map<string, Person>();
  const byWord = new Map<string, Person>();
  for (const [source, matches] of placed) {
    for (const { identity, start, end } of matches.filter(({ kind }) => kind === 'PERSON')) {
      const person = byIdentity.get(identity) ?? { identity, words: new Set() };
      byIdentity.set(identity, person);
      const name = sources[source]!.slice(start, end);
      for (const word of bare(`${name} ${withUmlautsSpelled(name)}`).match(LETTERS) ?? []) {
        person.words.add(word);
        if (word.length > 1 && !byWord.has(word)) byWord.set(word, person);
      }
    }
  }
  return byWord;
}

function isNamesAndInitials(letters: string, { words }: Person): boolean {
  const pieces = new Set([...words].flatMap((word) => [word, [...word][0]!]));
  return new RegExp(`^(?:${[...pieces].join('|')}){1,${MOST_PIECES}}$`, 'u').test(letters);
}

/** Whether the letters spell a few words of a dictionary, none of them a name or its possessive. */
function isPlainWords(letters: string, people: Map<string, Person>, most = MOST_WORDS): boolean {
  const isPlain = (word: string): boolean =>
    !people.has(word) && !people.has(word.replace(/s$/, '')) && (isWord(word) || isWord(word, 'ar'));
  if (letters.length >= SHORTEST_WORD && isPlain(letters)) return true;
  const longest = Math.min(letters.length - SHORTEST_WORD, LONGEST_NAME);
  for (let length = SHORTEST_WORD; most > 1 && length <= longest; length++)
    if (isPlain(letters.slice(0, length)) && isPlainWords(letters.slice(length), people, most - 1)) return true;
  return false;
}

function personIn(letters: string, people: Map<string, Person>): Person | undefined {
  const isPlain = isPlainWords(letters, people);
  for (let length = Math.min(letters.length, LONGEST_NAME); length > 1; length--) {
    for (let start = 0; start + length <= letters.length; start++) {
      const person = people.get(letters.slice(start, start + length));
      if (!person) continue;
      if (length >= SHORTEST_NAME && (!isPlain || isNamesAndInitials(letters, person))) return person;
      const beside = [letters.slice(0, start), letters.slice(start + length)].filter(Boolean);
      if (!isPlain && beside.length === 1 && isPlainWords(beside[0]!, people)) return person;
    }
  }
  return undefined;
}

function joinedNamesIn(name: string, found: readonly Match[], people: Map<string, Person>): Match[] {
  const left = found.reduce((text, { start, end }) => text.slice(0, start).padEnd(end) + text.slice(end), name);
  return stemsOf(name).flatMap((stem) =>
    [...left.slice(stem.start, stem.end).matchAll(LETTERS)].flatMap(({ index, 0: written }): Match[] => {
      const identity = personIn(bare(written), people)?.identity;
      const start = stem.start + index;
      return identity === undefined ? [] : [{ kind: 'PERSON', start, end: start + written.length, identity }];
    }),
  );
}

/** Adds the words of file names in which someone who was found runs into initials or words: `jdoe.pdf`, `doelease.pdf`. */
export function withJoinedNames(
  shares: readonly Share[],
  sources: readonly string[],
  placed: Map<number, Match[]>,
): Map<number, Match[]> {
  const fileNames = shares.flatMap(({ fields, firstField }) =>
    fields.flatMap(({ isFileName }, index) => (isFileName ? [firstField + index] : [])),
  );
  if (fileNames.length === 0) return placed;
  const people = peopleOf(sources, placed);
  if (people.size === 0) return placed;
  const extended = new Map(placed);
  for (const source of fileNames) {
    const found = placed.get(source) ?? [];
    const all = [...found, ...joinedNamesIn(sources[source]!, found, people)].sort((a, b) => a.start - b.start);
    if (all.length > 0) extended.set(source, all);
  }
  return extended;
}
