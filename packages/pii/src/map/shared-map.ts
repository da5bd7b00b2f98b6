import type { Match } from '../types.ts';
import { checkMap, emptyMap, type PiiMap } from './map.ts';
import { Placeholders, type Replacement } from './placeholders.ts';

/** One of a document's strings, with what was found in it. */
export interface Searched {
  text: string;
  matches?: readonly Match[];
  wasRedacted: boolean;
}

/** What gives a document its placeholders. It can stand for a `SharedMap` on another thread. */
export interface Numbering {
  readonly tag: string | undefined;
  /** The edits of each text. With a `tag`, placeholders have one: the map's own, once it has any. */
  replacements(texts: readonly Searched[], tag?: string): Replacement[][] | Promise<Replacement[][]>;
}

/** A map that grows in place, so that each of many documents pays only for its own values. */
export class SharedMap implements Numbering {
  readonly #first: PiiMap;
  #placeholders: Placeholders | undefined;
  #isTagged = false;

  constructor(map: PiiMap = emptyMap()) {
    checkMap(map);
    this.#first = map;
  }

  get map(): PiiMap {
    return this.#placeholders?.map ?? this.#first;
  }

  get tag(): string | undefined {
    return this.map.tag;
  }

  replacements(texts: readonly Searched[], tag?: string): Replacement[][] {
    if (this.#isTagged !== Boolean(tag) || !this.#placeholders) this.#placeholders = new Placeholders(this.map, tag);
    this.#isTagged = Boolean(tag);
    const placeholders = this.#placeholders;
    for (const { text } of texts) placeholders.reserve(text);
    return texts.map(({ text, matches, wasRedacted }) => placeholders.replacements(text, matches, wasRedacted));
  }
}
