/** The internals of pdf.js that `patches/` exports, as far as we use them. */
declare module 'pdfjs-dist/build/pdf.worker.mjs' {
  export class Name {
    name: string;
    static get(name: string): Name;
  }
  export class Ref {
    num: number;
    static get(num: number, gen: number): Ref;
  }
  export class Dict {
    constructor(xref?: XRef);
    xref: XRef | null;
    /** The reference that it was fetched by. */
    objId: string | null;
    get(key: string, otherKey?: string): unknown;
    getRaw(key: string): unknown;
    getArray(key: string): unknown;
    getKeys(): Iterable<string>;
    has(key: string): boolean;
  }
  export class BaseStream {
    dict: Dict;
    getBytes(length?: number): Uint8Array;
    reset(): void;
  }
  export class Stream extends BaseStream {
    constructor(bytes: Uint8Array);
    /** A stream that decodes has none. */
    bytes: Uint8Array | undefined;
    pos: number;
    end: number;
  }
  export class DecodeStream extends BaseStream {
    stream: BaseStream;
    buffer: Uint8Array;
    bufferLength: number;
    eof: boolean;
    ensureBuffer(size: number): Uint8Array;
    readBlock(): void;
  }
  export class FlateStream extends DecodeStream {}
  export class BrotliStream extends DecodeStream {}
  export class DecryptStream extends DecodeStream {
    decrypt(data: Uint8Array, isLast: boolean): Uint8Array;
  }

  export class AESBaseCipher {
    /** The round keys, which start with the key itself. */
    _key?: Uint8Array;
    _cyclesOfRepetition?: number;
    /** Without `iv`, the data starts with it. */
    decryptBlock(data: Uint8Array, isLast: boolean, iv?: Uint8Array | null): Uint8Array;
  }
  export class PDF20 {
    _hash(password: ArrayLike<number>, input: Uint8Array, userBytes: ArrayLike<number>): Uint8Array;
  }

  export class Lexer {
    constructor(stream: Stream);
    stream: Stream;
    nextChar(): number;
    /** Called when the slash has been read. */
    getName(): Name;
  }
  export class Parser {
    constructor(options: { lexer: Lexer });
    getObj(): unknown;
  }

  export interface XRefEntry {
    /** In the file, or the number of the object stream that holds it. */
    offset: number;
    /** Its generation, or its index in the object stream. */
    gen: number;
    free?: boolean;
    uncompressed: boolean;
  }
  export class XRef {
    constructor(stream: Stream, manager: { password: string | undefined });
    entries: (XRefEntry | undefined)[];
    trailer?: Dict;
    root?: Dict;
    encrypt?: unknown;
    setStartXRef(offset: number): void;
    parse(recover: boolean): void;
    fetchIfRef(value: unknown): unknown;
  }
  export class NameTree {
    constructor(root: unknown, xref: XRef);
    get(key: string): unknown;
    getAll(): Map<string, unknown>;
  }
  export class NumberTree {
    constructor(root: unknown, xref: XRef);
    get(key: number): unknown;
    getAll(): Map<number, unknown>;
  }
  export class XMLParserBase {
    parseXml(xml: string): void;
    onText(text: string): void;
    onCdata(text: string): void;
    onBeginElement(name: string): void;
    onEndElement(name: string): void;
    onResolveEntity(name: string): string;
  }
  export class MetadataParser {
    constructor(xml: string);
    serializable: { parsedData: Map<string, string | string[]> };
  }

  export class CMap {
    /** For each length of code, pairs of lowest and highest. */
    codespaceRanges: number[][];
    vertical: boolean;
    /** A CID, or UTF-16 as a string of bytes. */
    lookup(code: number): number | string | undefined;
  }
  export class BinaryCMapReader {
    process(data: Uint8Array, into: CMap, extend: (parent: string) => void): void;
  }
  export class Type1Parser {
    constructor(stream: BaseStream, encrypted: boolean, seac: boolean);
    extractFontHeader(into: { builtInEncoding?: (string | undefined)[] | null }): void;
  }
  export class CFFStrings {}
  export class CFFTopDict {
    getByName(name: string): number;
  }
  export class CFFParser {
    constructor(stream: BaseStream, properties: object, seac: boolean);
    parseHeader(): { endPos: number };
    parseIndex(at: number): { endPos: number; obj: { count: number; get(index: number): Uint8Array } };
    parseDict(bytes: Uint8Array): unknown;
    createDict(type: typeof CFFTopDict, parsed: unknown, strings: CFFStrings): CFFTopDict;
    parseStringIndex(index: unknown): CFFStrings;
    parseCharsets(at: number, glyphs: number, strings: CFFStrings, cid: boolean): { charset: string[] };
    /** From a code to an index in `charset`. */
    parseEncoding(
      at: number,
      properties: object,
      strings: CFFStrings,
      charset: string[],
    ): { encoding: Record<number, number> };
  }
  export function getEncoding(name: string): string[] | null;
  export function getGlyphsUnicode(): Record<string, number>;
  export function getDingbatsGlyphsUnicode(): Record<string, number>;
  export function getGlyphMapForStandardFonts(): Record<number, number>;
  export function getMetrics(): Record<string, number | (() => Record<string, number>)>;
  export function getStdFontMap(): Record<string, string>;
  export function normalizeFontName(name: string): string;
  export function mapSpecialUnicodeValues(code: number): number;

  export interface ColorSpace {
    name: string;
    numComps: number;
    getRgb(components: ArrayLike<number>, offset: number): Uint8ClampedArray;
  }
  export class GlobalColorSpaceCache {}
  export class LocalColorSpaceCache {}
  export type PdfFunction = (input: Float32Array, from: number, output: Float32Array, to: number) => void;
  export class PDFFunctionFactory {
    constructor(options: { xref: XRef });
    static setOptions(options: { useWasm: boolean }): void;
    create(source: unknown, mayBeArray: boolean): PdfFunction;
  }
  export const ColorSpaceUtils: {
    gray: ColorSpace;
    rgb: ColorSpace;
    cmyk: ColorSpace;
    parse(options: {
      cs: unknown;
      xref: XRef;
      resources: Dict | undefined;
      pdfFunctionFactory: PDFFunctionFactory;
      globalColorSpaceCache: GlobalColorSpaceCache;
      localColorSpaceCache: LocalColorSpaceCache;
    }): ColorSpace;
  };

  export class JpegImage {
    width: number;
    height: number;
    numComponents: number;
    parse(bytes: Uint8Array): void;
    /** Scaled to the size that is asked for. */
    getData(size: { width: number; height: number }): Uint8ClampedArray;
  }
  export type EmscriptenFactory = (module: {
    warn(): void;
    print(): void;
    printErr(): void;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }) => Promise<unknown>;
  export class JBig2CCITTFaxImage {
    _getModule(factory: EmscriptenFactory): Promise<unknown>;
    decode(
      bytes: Uint8Array,
      width: number,
      height: number,
      globals?: Uint8Array,
      fax?: object,
    ): Promise<Uint8ClampedArray>;
  }
  export class JpxImage {
    static parseImageProperties(stream: Stream): { width: number; height: number; componentsCount: number };
    _getModule(factory: EmscriptenFactory): Promise<unknown>;
    decode(bytes: Uint8Array, options: { numComponents: number; reducePower: number }): Promise<Uint8ClampedArray>;
  }

  export function clearPrimitiveCaches(): void;
  export function setVerbosityLevel(level: number): void;
  export function stringToPDFString(bytes: string): string;
  export function toRomanNumerals(value: number, lowerCase: boolean): string;
}
