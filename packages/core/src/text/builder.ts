import type { Box } from '../model/box.ts';
import { type PlacedText, RECORD_LENGTH, wordAt, wordStart, wordsBefore, writeOffset, writePlace } from './words.ts';

const decoder = new TextDecoder();

/** Writes placed text word by word. One builder can be used again after each `build`. */
export class TextBuilder {
  #text = '';
  #records = new Uint8Array(64 * RECORD_LENGTH);
  #used = 0;

  get length(): number {
    return this.#text.length;
  }

  word(text: string, page: number, box: Box, flags = 0, confidence = 100): void {
    const at = this.#record(this.#text.length);
    writePlace(this.#records, at, page, box, flags, confidence);
    this.#text += text;
  }

  /** Adds text with no place of its own, such as a space. */
  separator(text: string): void {
    this.#text += text;
  }

  /** Adds a range of other placed text, with its places. */
  copy(source: PlacedText, start = 0, end: number = source.text.length): void {
    this.replace(source, start, end, source.text.slice(start, end), true);
  }

  /** Adds `text` in the place of a range of `source`, whose words it keeps: where they were if `sameText`, or at its start. */
  replace(source: PlacedText, start: number, end: number, text: string, sameText = false): void {
    const last = text ? wordsBefore(source, end) : 0;
    let index = wordAt(source, start);
    // A range that starts in the space after a word takes nothing of that word.
    if (source.text.charCodeAt(start) <= 32) index = wordsBefore(source, start);
    for (; index < last; index++) {
      const at = this.#record(this.#text.length + (sameText ? Math.max(0, wordStart(source, index) - start) : 0));
      for (let digit = 5; digit < RECORD_LENGTH; digit++) {
        this.#records[at + digit] = source.words.charCodeAt(index * RECORD_LENGTH + digit);
      }
    }
    this.#text += text;
  }

  build(): PlacedText {
    const placed = { text: this.#text, words: decoder.decode(this.#records.subarray(0, this.#used)) };
    this.#text = '';
    this.#used = 0;
    return placed;
  }

  #record(offset: number): number {
    const at = this.#used;
    if (at === this.#records.length) {
      const larger = new Uint8Array(at * 2);
      larger.set(this.#records);
      this.#records = larger;
    }
    writeOffset(this.#records, at, offset);
    this.#used += RECORD_LENGTH;
    return at;
  }
}

const shared = new TextBuilder();

export function sliceText(source: PlacedText, start: number, end: number = source.text.length): PlacedText {
  shared.copy(source, start, end);
  return shared.build();
}

export function joinTexts(parts: readonly PlacedText[], separator: string): PlacedText {
  for (const [index, part] of parts.entries()) {
    if (index > 0) shared.separator(separator);
    shared.copy(part);
  }
  return shared.build();
}
