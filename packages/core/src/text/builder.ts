import type { Box } from '../model/box.ts';
import { type PlacedText, RECORD_LENGTH, readOffset, wordAt, wordsBefore, writeOffset, writePlace } from './words.ts';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Writes placed text word by word. One builder can be used again after each `build`. */
export class TextBuilder {
  // Joined once: a string that grew word by word would stay a tree of its words, for the collector to copy.
  #parts: string[] = [];
  #length = 0;
  #records = new Uint8Array(64 * RECORD_LENGTH);
  #used = 0;

  get length(): number {
    return this.#length;
  }

  word(text: string, page: number, box: Box, flags = 0, confidence = 100): void {
    const at = this.#reserve(RECORD_LENGTH);
    writeOffset(this.#records, at, this.#length);
    writePlace(this.#records, at, page, box, flags, confidence);
    this.#parts.push(text);
    this.#length += text.length;
  }

  /** Adds text with no place of its own, such as a space. */
  separator(text: string): void {
    this.#parts.push(text);
    this.#length += text.length;
  }

  /** Adds a range of other placed text, with its places. */
  copy(source: PlacedText, start = 0, end: number = source.text.length): void {
    this.replace(source, start, end, source.text.slice(start, end), true);
  }

  /** Adds `text` in the place of a range of `source`, whose words it keeps: where they were if `sameText`, or at its start. */
  replace(source: PlacedText, start: number, end: number, text: string, sameText = false): void {
    const last = text ? wordsBefore(source, end) : 0;
    // A range that starts in the space after a word takes nothing of that word.
    const first = source.text.charCodeAt(start) <= 32 ? wordsBefore(source, start) : wordAt(source, start);
    if (first < last)
      this.#copyRecords(source.words.slice(first * RECORD_LENGTH, last * RECORD_LENGTH), start, sameText);
    this.separator(text);
  }

  build(): PlacedText {
    const placed = { text: this.#parts.join(''), words: decoder.decode(this.#records.subarray(0, this.#used)) };
    this.#parts = [];
    this.#length = 0;
    this.#used = 0;
    return placed;
  }

  #copyRecords(words: string, start: number, sameText: boolean): void {
    const from = this.#reserve(words.length);
    const records = this.#records;
    encoder.encodeInto(words, records.subarray(from));
    if (sameText && start === 0 && this.#length === 0) return;
    for (let at = 0; at < words.length; at += RECORD_LENGTH) {
      writeOffset(records, from + at, this.#length + (sameText ? Math.max(0, readOffset(words, at) - start) : 0));
    }
  }

  /** Makes room for `length` more digits, and tells where they go. */
  #reserve(length: number): number {
    const at = this.#used;
    this.#used += length;
    if (this.#used > this.#records.length) {
      const larger = new Uint8Array(this.#used * 2);
      larger.set(this.#records);
      this.#records = larger;
    }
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
