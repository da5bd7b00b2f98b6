import { PdfxError } from '@pdfx/core';
import { createMistralClient, type MistralClient } from '@pdfx/ocr-mistral';
import type { OperatorOptions } from './contract.ts';
import { resolveSettings } from './settings.ts';

export interface OcrServiceOptions extends Pick<OperatorOptions, 'mistralBaseUrl'> {
  /** Milliseconds. */
  timeout?: number;
  pii?: 'redact' | 'off';
}

const PAGE_SEPARATOR = '\n\n---\n\n';

/** Has Mistral fetch a PDF and read it, without a download here. */
export class MistralOcrService {
  readonly #read: MistralClient;
  readonly #redacts: boolean;

  constructor(apiKey: string, model?: string, options: OcrServiceOptions = {}) {
    const { ocrModel, timeout, pii } = resolveSettings({ ocrModel: model }, options);
    // An absent key must not fall back to one that the environment holds for another purpose.
    if (!apiKey) throw new PdfxError('INVALID_OPTIONS', 'MistralOcrService needs an API key.');
    this.#read = createMistralClient({ apiKey, model: ocrModel, timeoutMs: timeout, baseUrl: options.mistralBaseUrl });
    this.#redacts = pii !== 'off';
  }

  /** The Markdown of the first `maxPages` pages, or of all, with `---` between them. */
  async extractFromUrl(url: string, maxPages?: number): Promise<string> {
    if (!/^https?:\/\//i.test(url)) throw new PdfxError('URL_REFUSED', 'Only http and https URLs can be read.');
    const count = maxPages === undefined ? undefined : resolveSettings({ maxPages }).maxPages;
    const pages = count ? Array.from({ length: count }, (_, index) => index) : undefined;
    const answer = await this.#read({ document: { type: 'document_url', documentUrl: url }, pages });
    const inOrder = answer.toSorted((a, b) => a.index - b.index).slice(0, count);
    const markdown = inOrder.map((page) => page.markdown).join(PAGE_SEPARATOR);
    return this.#redacts ? (await (await import('@pdfx/pii')).redact(markdown)).text : markdown;
  }
}
