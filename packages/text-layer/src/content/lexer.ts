export const NUMBER = 0;
export const STRING = 1;
export const NAME = 2;
/** The `[` that opens an array. */
export const ARRAY = 3;
/** The `]` that closes one. */
export const ARRAY_END = 4;

/** What `next` gives at the end of the stream. */
export const END = -1;

const REGULAR = 0;
const SPACE = 1;
const DELIMITER = 2;
const CLASSES = new Uint8Array(256);
for (const byte of [0, 9, 10, 12, 13, 32]) CLASSES[byte] = SPACE;
for (const character of '()<>[]{}/%') CLASSES[character.charCodeAt(0)] = DELIMITER;

const HEX = Int8Array.from({ length: 256 }, (_, byte) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(byte).toLowerCase()),
);
const ESCAPES: Record<number, number> = { 98: 8, 102: 12, 110: 10, 114: 13, 116: 9 };

/** Far more than any operator or CMap section takes; the rest are dropped. */
const MAX_OPERANDS = 1 << 18;
/** The longest string that the format allows in content. */
const MAX_TEXT_BYTES = 32_767;
// Shared by all lexers: an operator has read its operands before it starts a nested stream.
const KINDS = new Uint8Array(MAX_OPERANDS);
const VALUES = new Float64Array(MAX_OPERANDS);
const ENDS = new Int32Array(MAX_OPERANDS);
const STRINGS = new Uint8Array(1 << 20);

/** A keyword as the small integer that `next` gives for it. Those of up to three letters cannot collide. */
export function opcode(keyword: string): number {
  let code = 0;
  for (let i = 0; i < keyword.length; i++) code = (code * 131 + keyword.charCodeAt(i)) & 0xfffffff;
  return code;
}

const TRUE = opcode('true');
const FALSE = opcode('false');
const NULL = opcode('null');

/** Passes over ` q Q`, a state saved and restored for nothing, which some producers write by the million. */
function skipIdleSaves(data: Uint8Array, start: number): number {
  let at = start;
  while (
    at + 4 < data.length &&
    data[at + 1] === 113 &&
    data[at + 3] === 81 &&
    data[at]! <= 32 &&
    data[at + 2]! <= 32 &&
    data[at + 4]! <= 32
  )
    at += 4;
  return at;
}

/**
 * Splits a content stream or a CMap into operators without making an object.
 * The operands are a flat list: the items of arrays and dictionaries stand in it one after another.
 */
export class Lexer {
  count = 0;
  readonly kinds: Uint8Array = KINDS;
  /** A number, or where a string starts in `strings`, or where a name starts in the stream. */
  readonly values: Float64Array = VALUES;
  readonly ends: Int32Array = ENDS;
  readonly strings: Uint8Array;
  private readonly data: Uint8Array;
  private position = 0;
  private stringsEnd = 0;

  constructor(data: Uint8Array) {
    this.data = data;
    this.strings = data.length <= STRINGS.length ? STRINGS : new Uint8Array(data.length);
  }

  /** Reads operands up to an operator, and gives its opcode. */
  next(): number {
    const { data } = this;
    const { length } = data;
    let at = skipIdleSaves(data, this.position);
    this.count = 0;
    this.stringsEnd = 0;
    while (at < length) {
      const byte = data[at]!;
      const kind = CLASSES[byte];
      if (kind === SPACE) at++;
      else if (kind === DELIMITER) at = this.readDelimited(byte, at + 1);
      else if (byte <= 57 && byte >= 43 && byte !== 44) at = this.readNumber(at);
      else {
        let code = 0;
        // Only d0 and d1 hold a digit, so one after any other operator starts the next operand.
        do code = (code * 131 + data[at++]!) & 0xfffffff;
        while (at < length && CLASSES[data[at]!] === REGULAR && (data[at]! > 57 || data[at] === 42 || code === 100));
        if (code !== TRUE && code !== FALSE && code !== NULL) {
          this.position = at;
          return code;
        }
        this.push(NUMBER, code === TRUE ? 1 : 0, 0);
      }
    }
    this.position = at;
    return END;
  }

  /** The operand that stands `back` places from the end (1 is the last), or 0. Stray operands come first. */
  number(back: number): number {
    const index = this.count - back;
    return index >= 0 && KINDS[index] === NUMBER ? VALUES[index]! : 0;
  }

  /** A name, or a string with one character for each byte. Empty for anything else. */
  text(index: number): string {
    if (index < 0 || index >= this.count) return '';
    const kind = KINDS[index];
    if (kind !== NAME && kind !== STRING) return '';
    const source = kind === NAME ? this.data : this.strings;
    let text = '';
    for (let at = VALUES[index]!, end = Math.min(ENDS[index]!, at + MAX_TEXT_BYTES); at < end; at++) {
      const escaped = kind === NAME && source[at] === 35 && at + 2 < end;
      text += String.fromCharCode(escaped ? HEX[source[++at]!]! * 16 + HEX[source[++at]!]! : source[at]!);
    }
    return text;
  }

  /** The index of the operand after the name `key`, or -1. */
  after(key: string): number {
    for (let index = 0; index < this.count - 1; index++)
      if (KINDS[index] === NAME && ENDS[index]! - VALUES[index]! === key.length && this.text(index) === key)
        return index + 1;
    return -1;
  }

  /** The stream from the two-letter operator that was just read. */
  fromOperator(): Uint8Array {
    return this.data.subarray(this.position - 2);
  }

  /** Moves past the data of an inline image, which ends at an `EI` that text follows. */
  skipImageData(knownLength: number): void {
    const { data } = this;
    let at = data.indexOf(69, this.position + knownLength);
    while (at >= 0 && !(data[at + 1] === 73 && this.endsImage(at + 2))) at = data.indexOf(69, at + 1);
    this.position = at < 0 ? data.length : at + 2;
  }

  private endsImage(at: number): boolean {
    const following = this.data.subarray(at, at + 12);
    if (following.length > 0 && CLASSES[following[0]!] !== SPACE) return false;
    return following.every((byte) => byte < 127 && (byte >= 32 || (byte > 0 && CLASSES[byte] === SPACE)));
  }

  private push(kind: number, value: number, end: number): void {
    const index = this.count;
    if (index === MAX_OPERANDS) return;
    KINDS[index] = kind;
    VALUES[index] = value;
    ENDS[index] = end;
    this.count = index + 1;
  }

  private readNumber(start: number): number {
    const { data } = this;
    const { length } = data;
    let at = start;
    const negative = data[at] === 45;
    while (at < length && (data[at] === 45 || data[at] === 43)) at++;
    let value = 0;
    let divisor = 0;
    for (; at < length; at++) {
      const byte = data[at]!;
      if (byte >= 48 && byte <= 57) {
        value = value * 10 + byte - 48;
        divisor *= 10;
      } else if (byte === 46 && divisor === 0) divisor = 1;
      else break;
    }
    if (divisor > 1) value /= divisor;
    this.push(NUMBER, negative ? -value : value, 0);
    return at;
  }

  private readDelimited(byte: number, start: number): number {
    const { data } = this;
    let at = start;
    if (byte === 40) return this.readLiteral(at);
    if (byte === 60) return data[at] === 60 ? at + 1 : this.readHex(at);
    if (byte === 47) {
      while (at < data.length && CLASSES[data[at]!] === REGULAR) at++;
      this.push(NAME, start, at);
    } else if (byte === 91) this.push(ARRAY, 0, 0);
    else if (byte === 93) this.push(ARRAY_END, 0, 0);
    else if (byte === 37) while (at < data.length && data[at] !== 10 && data[at] !== 13) at++;
    return at;
  }

  private readHex(start: number): number {
    const { data, strings } = this;
    let at = start;
    let end = this.stringsEnd;
    let high = -1;
    while (at < data.length) {
      const byte = data[at++]!;
      if (byte === 62) break;
      const digit = HEX[byte]!;
      if (digit < 0) continue;
      if (high < 0) high = digit;
      else {
        strings[end++] = high * 16 + digit;
        high = -1;
      }
    }
    if (high >= 0) strings[end++] = high * 16;
    this.push(STRING, this.stringsEnd, end);
    this.stringsEnd = end;
    return at;
  }

  private readLiteral(start: number): number {
    const { data, strings } = this;
    let at = start;
    let end = this.stringsEnd;
    let depth = 1;
    while (at < data.length) {
      let byte = data[at++]!;
      if (byte === 40) depth++;
      else if (byte === 41 && --depth === 0) break;
      else if (byte === 92 && at < data.length) {
        byte = data[at++]!;
        if (byte === 13 && data[at] === 10) at++;
        if (byte === 13 || byte === 10) continue;
        if (byte >= 48 && byte <= 55) {
          byte -= 48;
          for (const last = at + 2; at < last && data[at]! >= 48 && data[at]! <= 55; )
            byte = byte * 8 + data[at++]! - 48;
        } else if (byte >= 98) byte = ESCAPES[byte] ?? byte;
      }
      strings[end++] = byte;
    }
    this.push(STRING, this.stringsEnd, end);
    this.stringsEnd = end;
    return at;
  }
}
