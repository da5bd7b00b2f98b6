/** Where jobs' files are kept. A file appears whole or not at all. */
export interface Store {
  put(name: string, content: Uint8Array | string): Promise<void>;
  get(name: string): Promise<Buffer | undefined>;
  delete(name: string): Promise<void>;
  list(): AsyncIterable<{ name: string; modified: Date }>;
}
