import { BYTE_CLASSES, DELIMITER, HEX, NUMERIC, nameOf, SPACE } from './syntax.ts';

export const NUMBER = 0;
export const STRING = 1;
export const NAME = 2;
/** The `[` that opens an array. */
export const ARRAY = 3;
/** The `]` that closes one. */
export const ARRAY_END = 4;

/** What `next` gives at the end of the stream. */
export const END = -1;

/** What each byte stands for after a backslash. */
const ESCAPES = Uint8Array.from(BYTE_CLASSES.keys());
for (const [letter, meant] of ['b\b', 'f\f', 'n\n', 'r\r', 't\t'])
  ESCAPES[letter!.charCodeAt(0)] = meant!.charCodeAt(0);

/** Far more than any operator or CMap section takes; the rest are dropped. */
const MAX_OPERANDS = 1 << 18;
/** The longest string that the format allows in content. */
const MAX_TEXT_BYTES = 32_767;
// Shared by all lexers: an operator has read its operands before it starts a nested stream.
const KINDS = new Uint8Array(MAX_OPERANDS);
const VALUES = new Float64Array(MAX_OPERANDS);
const ENDS = new Int32Array(MAX_OPERANDS);
const STRINGS = new Uint8Array(1 << 20);

/** Keeps the next step of an opcode within a small integer. */
const OPCODE_MASK = 0x7fffff;

/** A keyword as the small integer that `next` gives for it. Those of up to three letters cannot collide. */
export function opcode(keyword: string): number {
  let code = 0;
  for (let i = 0; i < keyword.length; i++) code = (code * 131 + keyword.charCodeAt(i)) & OPCODE_MASK;
  return code;
}

const TRUE = opcode('true');
const FALSE = opcode('false');
const NULL = opcode('null');

/** ` q Q`, a state saved and restored for nothing, which some producers write by the million. */
const isIdleSave = (data: Uint8Array, at: number): boolean =>
  at + 4 < data.length &&
  data[at + 1] === 113 &&
  data[at + 3] === 81 &&
  data[at]! <= 32 &&
  data[at + 2]! <= 32 &&
  data[at + 4]! <= 32;

/** Passes over the idle save at `start` and its repeats, four bytes at a time. */
function skipIdleSaves(data: Uint8Array, start: number): number {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const unit = view.getInt32(start, true);
  const last = data.length - 8;
  let at = start;
  // The last repeat is left, since it may be the start of a longer keyword.
  while (at <= last && view.getInt32(at + 4, true) === unit) at += 4;
  return Math.max(at, start + 4);
}

const NEWLINE = Uint8Array.of(10);
const stringsFor = (data: Uint8Array): Uint8Array =>
  data.length <= STRINGS.length ? STRINGS : new Uint8Array(data.length);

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
  strings: Uint8Array;
  /** How many bytes the strings among the operands have. */
  stringsEnd = 0;
  private data: Uint8Array;
  private position = 0;
  /** The streams that follow `data`, last first. */
  private readonly waiting: Uint8Array[];

  /** The streams are read as one: an operator can start in one and end in the next. */
  constructor(streams: readonly Uint8Array[]) {
    this.waiting = streams.toReversed();
    this.data = this.waiting.pop() ?? NEWLINE;
    this.strings = stringsFor(this.data);
  }

  /** Reads operands up to an operator, and gives its opcode. */
  next(): number {
    let code = this.scan();
    while (code === END && this.waiting.length > 0) {
      if (this.count > 0) this.joinStreams(this.position);
      else this.open(this.waiting.pop()!);
      code = this.scan();
    }
    return code;
  }

  private open(data: Uint8Array): void {
    this.data = data;
    this.strings = stringsFor(data);
    this.position = 0;
  }

  /** Copies what is left from `start` on into one stream, which few pages need. */
  private joinStreams(start: number): void {
    const streams = [this.data.subarray(start), ...this.waiting.splice(0).reverse()];
    const { buffer, byteOffset, length } = Buffer.concat(streams.flatMap((stream) => [stream, NEWLINE]));
    this.open(new Uint8Array(buffer, byteOffset, length));
  }

  /** The hottest loop of all, so numbers are read within it. At the end of `data`, `position` stays before the operands. */
  private scan(): number {
    const { data } = this;
    const { length } = data;
    let at = this.position;
    while (isIdleSave(data, at)) at = skipIdleSaves(data, at);
    this.count = 0;
    this.stringsEnd = 0;
    while (at < length) {
      let byte = data[at]!;
      const kind = BYTE_CLASSES[byte];
      if (kind === SPACE) at++;
      else if (kind === NUMERIC) {
        const sign = byte === 45 ? -1 : 1;
        while (byte === 45 || byte === 43) byte = ++at < length ? data[at]! : 0;
        let value = 0;
        let divisor = 1;
        for (; byte >= 48 && byte <= 57; byte = ++at < length ? data[at]! : 0) value = value * 10 + (byte - 48);
        if (byte === 46)
          for (byte = ++at < length ? data[at]! : 0; byte >= 48 && byte <= 57; byte = ++at < length ? data[at]! : 0) {
            value = value * 10 + (byte - 48);
            divisor *= 10;
          }
        this.push(NUMBER, (sign * value) / divisor, 0);
      } else if (byte === 40) at = this.readLiteral(at + 1);
      else if (kind === DELIMITER) at = this.readDelimited(byte, at + 1);
      else {
        let code = byte;
        // Only d0 and d1 hold a digit, so one after any other operator starts the next operand.
        while (
          ++at < length &&
          BYTE_CLASSES[data[at]!]! <= NUMERIC &&
          (data[at]! > 57 || data[at] === 42 || code === 100)
        )
          code = (code * 131 + data[at]!) & OPCODE_MASK;
        if (code !== TRUE && code !== FALSE && code !== NULL) {
          this.position = at;
          return code;
        }
        this.push(NUMBER, code === TRUE ? 1 : 0, 0);
      }
    }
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
    const start = VALUES[index]! | 0;
    const end = Math.min(ENDS[index]!, start + MAX_TEXT_BYTES);
    if (kind === NAME) return nameOf(this.data, start, end);
    return kind === STRING ? Buffer.from(this.strings.buffer).toString('latin1', start, end) : '';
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
    if (this.waiting.length > 0) {
      this.joinStreams(this.position - 2);
      this.position = 2;
    }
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
    if (following.length > 0 && BYTE_CLASSES[following[0]!] !== SPACE) return false;
    return following.every((byte) => byte < 127 && (byte >= 32 || (byte > 0 && BYTE_CLASSES[byte] === SPACE)));
  }

  private push(kind: number, value: number, end: number): void {
    const index = this.count;
    if (index === MAX_OPERANDS) return;
    KINDS[index] = kind;
    VALUES[index] = value;
    ENDS[index] = end;
    this.count = index + 1;
  }

  private readDelimited(byte: number, start: number): number {
    const { data } = this;
    let at = start;
    if (byte === 60) return data[at] === 60 ? at + 1 : this.readHex(at);
    if (byte === 47) {
      while (at < data.length && BYTE_CLASSES[data[at]!]! <= NUMERIC) at++;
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
        } else byte = ESCAPES[byte]!;
      }
      strings[end++] = byte;
    }
    this.push(STRING, this.stringsEnd, end);
    this.stringsEnd = end;
    return at;
  }
}
