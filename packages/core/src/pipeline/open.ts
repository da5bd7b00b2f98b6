import { PdfxError, throwIfAborted, toPdfxError } from '../errors.ts';
import { DEFAULT_LIMITS, type Limits } from '../limits.ts';
import type { Attachment } from '../model/attachments.ts';
import { selectPages } from './page-selection.ts';
import type { PageRef } from './pages.ts';
import type { EmbeddedFile, OpenFile, Reader } from './slots.ts';

/** Deeper than people nest files; it ends a file that holds itself. */
const MAX_DEPTH = 8;

export interface SelectOptions {
  password?: string;
  /** Such as `1-5,8`. It selects among the file's own pages; attachments are read whole. */
  pages?: string;
  /** Leaves out what follows this many pages, attachments included. */
  firstPages?: number;
  /** Whether attached files are read. By default, only those of a portfolio. */
  attachments?: boolean;
  limits?: Partial<Limits>;
  signal?: AbortSignal;
}

/** An open file with the pages to read of it. */
export interface Part {
  file: OpenFile;
  pages: PageRef[];
}

export interface OpenAttachment extends Attachment<Part> {
  /** Why it was not read, in words. */
  message?: string;
}

/** A file and the files within it. */
export interface Opened {
  own: Part;
  attachments: OpenAttachment[];
  /** Those of all parts, in order. */
  pages: PageRef[];
  close(): Promise<void>;
}

export const partsOf = ({ own, attachments }: Opened): Part[] => [
  own,
  ...attachments.flatMap(({ document }) => document ?? []),
];

export const tooLarge = (maxBytes: number): PdfxError =>
  new PdfxError('TOO_LARGE', `The file is larger than the limit (maxBytes) of ${maxBytes} bytes.`);

const NOT_REQUESTED = { unread: 'NOT_REQUESTED', message: 'The attachments option reads it.' } as const;
const PAST_FIRST_PAGES = { unread: 'TOO_MANY_PAGES', message: 'It comes after the last page to read.' } as const;
const TOO_DEEP = { unread: 'LIMIT_EXCEEDED', message: `It lies within more than ${MAX_DEPTH} other files.` } as const;

/** Opens all before any page is read, so that a file whose whole is past a limit is refused at once. */
class Opener {
  readonly attachments: OpenAttachment[] = [];
  readonly pages: PageRef[] = [];
  readonly #files: OpenFile[] = [];
  readonly #reader: Reader;
  readonly #options: SelectOptions;
  readonly #limits: Limits;
  #bytesLeft: number;

  constructor(reader: Reader, options: SelectOptions) {
    this.#reader = reader;
    this.#options = options;
    this.#limits = { ...DEFAULT_LIMITS, ...options.limits };
    this.#bytesLeft = this.#limits.maxBytes;
  }

  async openOwn(bytes: Uint8Array): Promise<Part> {
    if (bytes.length > this.#limits.maxBytes) throw tooLarge(this.#limits.maxBytes);
    const file = await this.#open(bytes);
    const pageNums = selectPages(this.#options.pages, file.pageCount, this.#limits.maxPages, this.#options.firstPages);
    const own = this.#add(file, pageNums);
    await this.#addAttachmentsOf(file, []);
    return own;
  }

  async close(): Promise<void> {
    await Promise.all(this.#files.map((file) => file.close()));
  }

  get #pagesWanted(): number {
    return (this.#options.firstPages ?? Infinity) - this.pages.length;
  }

  async #open(bytes: Uint8Array): Promise<OpenFile> {
    throwIfAborted(this.#options.signal);
    if (bytes.length === 0) throw new PdfxError('EMPTY_FILE', 'The file is empty.');
    const file = await this.#reader.open(bytes, { password: this.#options.password, limits: this.#limits });
    this.#files.push(file);
    return file;
  }

  #add(file: OpenFile, pageNums: readonly number[]): Part {
    const first = this.pages.length;
    for (const pageNum of pageNums) this.pages.push({ file, pageNum, index: this.pages.length });
    return { file, pages: this.pages.slice(first) };
  }

  async #addAttachmentsOf(holder: OpenFile, above: readonly string[]): Promise<void> {
    const wanted = this.#options.attachments ?? holder.isPortfolio;
    for (const embedded of (await holder.embeddedFiles?.()) ?? []) {
      const path = [...above, embedded.name];
      const refusal = wanted ? this.#refusalAt(path.length) : NOT_REQUESTED;
      const attachment: OpenAttachment = { name: path.join('/'), ...(refusal ?? (await this.#openEmbedded(embedded))) };
      this.attachments.push(attachment);
      if (attachment.document) await this.#addAttachmentsOf(attachment.document.file, path);
    }
  }

  #refusalAt(depth: number): Omit<OpenAttachment, 'name'> | undefined {
    if (depth > MAX_DEPTH) return TOO_DEEP;
    return this.#pagesWanted > 0 ? undefined : PAST_FIRST_PAGES;
  }

  /** A bad attachment costs that attachment. Only the limits on the whole end the work. */
  async #openEmbedded(embedded: EmbeddedFile): Promise<Omit<OpenAttachment, 'name'>> {
    const { maxBytes, maxPages } = this.#limits;
    let file: OpenFile;
    try {
      const bytes = await embedded.read(this.#bytesLeft);
      this.#bytesLeft -= bytes.length;
      file = await this.#open(bytes);
    } catch (cause) {
      throwIfAborted(this.#options.signal);
      const { code, message } = toPdfxError(cause, 'DAMAGED_PDF', 'It is damaged');
      if (code !== 'TOO_LARGE') return { unread: code, message };
      throw new PdfxError(code, `The attachments unpack to more than the limit (maxBytes) of ${maxBytes} bytes.`);
    }
    const length = Math.min(file.pageCount, this.#pagesWanted);
    if (this.pages.length + length > maxPages)
      throw new PdfxError(
        'TOO_MANY_PAGES',
        `The file and its attachments have more pages than the limit (maxPages) of ${maxPages}.`,
      );
    return {
      document: this.#add(
        file,
        Array.from({ length }, (_, index) => index + 1),
      ),
    };
  }
}

export async function open(reader: Reader, bytes: Uint8Array, options: SelectOptions): Promise<Opened> {
  const opener = new Opener(reader, options);
  try {
    const own = await opener.openOwn(bytes);
    return { own, attachments: opener.attachments, pages: opener.pages, close: () => opener.close() };
  } catch (error) {
    await opener.close();
    throw error;
  }
}
