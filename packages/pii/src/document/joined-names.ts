import type { Match } from '../types.ts';
import type { Share } from './shares.ts';

const LETTERS = /\p{L}+/gu;
/** A shorter word is part of too many others. */
const SHORTEST_NAME = 3;
const MOST_PIECES = 5;

const bare = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The words of each person's name, by identity. */
function peopleOf(sources: readonly string[], placed: Map<number, Match[]>): Map<string, Set<string>> {
  const people = new Map<string, Set<string>>();
  for (const [source, matches] of placed) {
    for (const { kind, identity, start, end } of matches) {
      if (kind !== 'PERSON') continue;
      const words = bare(sources[source]!.slice(start, end)).match(LETTERS) ?? [];
      people.set(identity, new Set([...(people.get(identity) ?? []), ...words]));
    }
  }
  return people;
}

function isJoinedFrom(letters: string, words: Set<string>): boolean {
  if (![...words].some((word) => word.length >= SHORTEST_NAME && letters.includes(word))) return false;
  const pieces = new Set([...words].flatMap((word) => [word, [...word][0]!]));
  return new RegExp(`^(?:${[...pieces].join('|')}){1,${MOST_PIECES}}$`, 'u').test(letters);
}

/** Adds the words of file names that join the names and initials of someone who was found: `jdoe.pdf`, `janedoe.pdf`. */
export function withJoinedNames(
  shares: readonly Share[],
  sources: readonly string[],
  placed: Map<number, Match[]>,
): Map<number, Match[]> {
  const fileNames = shares.flatMap(({ fields, firstField }) =>
    fields.flatMap(({ isFileName }, index) => (isFileName ? [firstField + index] : [])),
  );
  if (fileNames.length === 0) return placed;
  const people = [...peopleOf(sources, placed)];
  const extended = new Map(placed);
  for (const source of fileNames) {
    const found = placed.get(source) ?? [];
    const joined = [...sources[source]!.matchAll(LETTERS)].flatMap(({ index: start, 0: written }): Match[] => {
      const end = start + written.length;
      if (found.some((match) => match.start < end && start < match.end)) return [];
      const letters = bare(written);
      const person = people.find(([, words]) => isJoinedFrom(letters, words));
      return person ? [{ kind: 'PERSON', start, end, identity: person[0] }] : [];
    });
    if (joined.length > 0)
      extended.set(
        source,
        [...found, ...joined].sort((a, b) => a.start - b.start),
      );
  }
  return extended;
}
