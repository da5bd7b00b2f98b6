import { setImmediate } from 'node:timers/promises';
import { gather } from '@pdfx/core/internal';
import { wordingOf } from './language/vocabulary.ts';
import { findValues, withRepeats } from './search.ts';
import { survey } from './survey.ts';
import { PASSAGE_LENGTH, type Passage, passagesOf } from './text/passages.ts';
import { PhraseSieve } from './text/phrases.ts';
import { BARRIER, keyOf, plain } from './text/view.ts';
import { indexWords } from './text/word-index.ts';
import type { Match, PiiOptions, Span } from './types.ts';

/** A passage with its matches, whose offsets are into the passage. */
export interface Searched extends Span {
  matches: Match[];
}

/** The matches are JSON: as objects, those of a large table would take five times the memory. */
interface Stored extends Span {
  json: string;
}

/** The kind of each value that another passage holds, by how it is written there. */
type Carried = Map<string, string>;

const stored = ({ start, end, matches }: Searched): Stored => ({
  start,
  end,
  json: JSON.stringify(matches.map((match) => [match.kind, match.start, match.end, match.identity])),
});

const loaded = ({ start, end, json }: Stored): Searched => ({
  start,
  end,
  matches: JSON.parse(json).map(([kind, start, end, identity]: [string, number, number, string]) => ({
    kind,
    start,
    end,
    identity,
  })),
});

async function searchPassage(
  { start, end, transcript }: Passage,
  options: PiiOptions,
  carried: Carried = new Map(),
): Promise<Searched> {
  for (const [written, kind] of carried) {
    transcript.given.push({ kind, start: transcript.text.length, end: transcript.text.length + written.length });
    transcript.note(written);
    transcript.close();
  }
  const surveyed = survey(transcript);
  const matches = transcript.place(withRepeats(surveyed, options, await findValues(surveyed, options))).get(0) ?? [];
  for (const match of matches) [match.start, match.end] = [match.start - start, match.end - start];
  return { start, end, matches };
}

/** Each value that was found, with the keys of what may stand for it elsewhere. */
function* valuesOf(text: string, passages: readonly Stored[]): Generator<[keys: string[], string, kind: string]> {
  for (const passage of passages) {
    for (const { kind, start, end, identity } of loaded(passage).matches) {
      const written = text.slice(passage.start + start, passage.start + end);
      const pieces = kind === 'PERSON' ? plain(written).split(/[\s,.]+/) : [plain(written)];
      yield [[identity, ...pieces.map(keyOf)], written, kind];
    }
  }
}

function leftInClear(text: string, { start, end, matches }: Searched): string {
  const gaps = matches.map((match, index) => text.slice(start + (matches[index - 1]?.end ?? 0), start + match.start));
  return plain([...gaps, text.slice(start + (matches.at(-1)?.end ?? 0), end)].join(BARRIER));
}

/** For each passage, the values of the whole text that it seems to leave in clear. */
function findCarried(text: string, passages: readonly Stored[]): Carried[] {
  const sieve = new PhraseSieve(text.length, false);
  for (const [keys] of valuesOf(text, passages)) for (const key of keys) sieve.add(key);
  const placesByKey = new Map<string, Set<number>>();
  for (const [index, passage] of passages.entries()) {
    const clear = leftInClear(text, loaded(passage));
    sieve.scan(indexWords(clear), (start, end) => {
      const key = keyOf(clear.slice(start, end));
      placesByKey.set(key, (placesByKey.get(key) ?? new Set<number>()).add(index));
    });
  }
  const carried = passages.map((): Carried => new Map());
  for (const [keys, written, kind] of valuesOf(text, passages)) {
    // After "for", the Arabic article loses its alef.
    for (const key of gather(keys, (key) => (key.startsWith('ال') ? [key, key.slice(1)] : key))) {
      for (const index of placesByKey.get(key) ?? []) carried[index]!.set(written, kind);
      placesByKey.delete(key);
    }
  }
  return carried;
}

/**
 * Searches a text of any length in bounded memory. A value that is found once goes everywhere, so a passage is searched
 * again if it holds one that only another passage gives away.
 */
export async function* searchText(
  text: string,
  options: PiiOptions,
  length: number = PASSAGE_LENGTH,
): AsyncGenerator<Searched> {
  const wording = wordingOf(options.languages);
  const passages: Stored[] = [];
  for (const passage of passagesOf(text, wording, length)) {
    const searched = await searchPassage(passage, options);
    if (searched.start === 0 && searched.end === text.length) return yield searched;
    passages.push(stored(searched));
    // Lets timers run, such as the one that renews a map's lock.
    await setImmediate();
  }
  const carried = findCarried(text, passages);
  let index = 0;
  for (const passage of carried.some(({ size }) => size > 0) ? passagesOf(text, wording, length) : []) {
    if (carried[index]!.size > 0) passages[index] = stored(await searchPassage(passage, options, carried[index]));
    index++;
    await setImmediate();
  }
  for (let passage = passages.shift(); passage; passage = passages.shift()) yield loaded(passage);
}
