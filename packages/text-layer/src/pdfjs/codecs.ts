import {
  type EmscriptenFactory,
  JBig2CCITTFaxImage,
  JpegImage,
  JpxImage,
  Stream,
} from 'pdfjs-dist/build/pdf.worker.mjs';
import { type Assets, loadAsset } from './assets.ts';
import { asDict, asName, type Dict, listAt, numberAt, streamAt } from './objects.ts';

/** An image's samples, row by row. Each row starts on a byte. */
export interface Samples {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
  bits: number;
  /** Absent when only the image's colour space tells. */
  components?: number;
}

type Size = Pick<Samples, 'width' | 'height'>;

/** An image's bytes, with every filter undone but its codec. */
export interface EncodedImage {
  dict: Dict;
  bytes: Uint8Array;
}

/** Enough for a page at about 100 dpi. A codec that can skip finer detail does. */
const ENOUGH_PIXELS = 800_000;

const codecOf = (dict: Dict): string | undefined => asName(listAt(dict, 'Filter').at(-1));

/** What a JPEG says of itself; `undefined` for other bytes. */
export function jpegFrame(bytes: Uint8Array): Omit<Samples, 'data' | 'bits'> | undefined {
  const wordAt = (at: number): number => bytes[at]! * 256 + bytes[at + 1]!;
  if (wordAt(0) !== 0xffd8) return undefined;
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; at += 2 + wordAt(at + 2))
    if (bytes[at + 1]! >= 0xc0 && bytes[at + 1]! <= 0xc2)
      return { width: wordAt(at + 7), height: wordAt(at + 5), components: bytes[at + 9]! };
  return undefined;
}

/** A codec believes its own header, whatever the dictionary says, so the larger of the two counts. */
export function pixelsOf({ dict, bytes }: EncodedImage): number {
  const declared = Number(dict.get('W', 'Width')) * Number(dict.get('H', 'Height')) || 0;
  const frame = jpegFrame(bytes);
  if (frame) return Math.max(declared, frame.width * frame.height);
  if (codecOf(dict) !== 'JPXDecode') return declared;
  const { width, height } = JpxImage.parseImageProperties(new Stream(bytes));
  return Math.max(declared, width * height);
}

/** The size at which a JPEG is sampled. */
export function sampledSize({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt((2 * ENOUGH_PIXELS) / (width * height)));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

function decodeJpeg(bytes: Uint8Array): Samples {
  const jpeg = new JpegImage();
  jpeg.parse(bytes);
  const size = sampledSize(jpeg);
  return { data: jpeg.getData(size), ...size, bits: 8, components: jpeg.numComponents };
}

/** pdf.js's image codecs, without its renderer. */
export class Codecs {
  private readonly assets: Assets;
  private readonly compiled = new Map<string, WebAssembly.Module>();

  constructor(assets: Assets) {
    this.assets = assets;
  }

  async decode({ dict, bytes }: EncodedImage): Promise<Samples> {
    const codec = codecOf(dict);
    if (codec === 'DCTDecode') return decodeJpeg(bytes);
    if (codec === 'JPXDecode') return this.decodeJpx(bytes);
    const width = numberAt(dict, 'Width') ?? 0;
    const height = numberAt(dict, 'Height') ?? 0;
    if (codec !== 'JBIG2Decode' && codec !== 'CCITTFaxDecode')
      return { data: bytes, width, height, bits: numberAt(dict, 'BitsPerComponent') ?? 1 };
    const parameters = asDict(listAt(dict, 'DecodeParms').at(-1));
    const fax = {
      K: numberAt(parameters, 'K') ?? 0,
      EndOfLine: parameters?.get('EndOfLine'),
      EncodedByteAlign: parameters?.get('EncodedByteAlign'),
      BlackIs1: parameters?.get('BlackIs1'),
      Columns: numberAt(parameters, 'Columns') ?? 1728,
      Rows: numberAt(parameters, 'Rows') ?? 0,
    };
    const globals = streamAt(parameters, 'JBIG2Globals')?.getBytes();
    const decoder = this.withModule(new JBig2CCITTFaxImage(), 'jbig2');
    return {
      data: await decoder.decode(bytes, width, height, globals, codec === 'JBIG2Decode' ? undefined : fax),
      width,
      height,
      bits: 1,
    };
  }

  private async decodeJpx(bytes: Uint8Array): Promise<Samples> {
    const full = JpxImage.parseImageProperties(new Stream(bytes));
    const decodeReduced = async (reducePower: number): Promise<Samples> => {
      const data = await this.withModule(new JpxImage(), 'openjpeg').decode(bytes, {
        numComponents: full.componentsCount,
        reducePower,
      });
      const width = Math.ceil(full.width / 2 ** reducePower);
      const height = Math.ceil(full.height / 2 ** reducePower);
      return { data, width, height, bits: 8, components: Math.round(data.length / (width * height)) };
    };
    const halvings = Math.max(0, Math.floor(Math.log2((full.width * full.height) / ENOUGH_PIXELS) / 2));
    // An image may hold fewer resolutions than are asked for.
    return decodeReduced(halvings).catch(() => decodeReduced(0));
  }

  /** Each image gets its own instance, whose memory is freed with it. */
  private withModule<T extends JpxImage | JBig2CCITTFaxImage>(decoder: T, name: string): T {
    const module =
      this.compiled.get(name) ?? new WebAssembly.Module(new Uint8Array(loadAsset(this.assets, `wasm/${name}.wasm`)));
    this.compiled.set(name, module);
    const ignore = (): void => {};
    decoder._getModule = (factory: EmscriptenFactory) =>
      factory({
        warn: ignore,
        print: ignore,
        printErr: ignore,
        instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
      });
    return decoder;
  }
}
