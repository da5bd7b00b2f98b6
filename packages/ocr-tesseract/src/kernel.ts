import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { memoize } from './memoize.ts';

const PAGE_BYTES = 65_536;
/** Of the processor's cache. A kernel may run up to a vector over the end of what it is given. */
const LINE_BYTES = 64;

const compile = memoize(
  (name: string) => new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(`#kernel/${name}`))),
);

/** The functions of a file in `kernel/`, with a memory of their own. They take addresses in it. */
export class Kernel<Name extends string> {
  readonly run: Readonly<Record<Name, (...parameters: number[]) => number>>;
  /** The address from which memory is free. Setting it back frees what came after. */
  used = 0;
  private readonly memory: WebAssembly.Memory;

  constructor(name: 'network' | 'pixels') {
    const { exports } = new WebAssembly.Instance(compile(name));
    this.run = exports as unknown as Kernel<Name>['run'];
    this.memory = exports.memory as WebAssembly.Memory;
  }

  /** Good until the next allocation. */
  get buffer(): ArrayBuffer {
    return this.memory.buffer;
  }

  allocate(bytes: number): number {
    const at = this.used;
    this.used += (Math.ceil(bytes / LINE_BYTES) + 1) * LINE_BYTES;
    const missing = this.used - this.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    return at;
  }

  store({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const at = this.allocate(byteLength);
    new Uint8Array(this.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), at);
    return at;
  }
}
