import { DEFAULT_LIMITS } from '@pdfx/core';
import type { PdfTextResult, PluginSettings } from './contract.ts';
import { readIsolated } from './isolate.ts';
import { resolveSettings } from './settings.ts';

/** Reads the text layer alone, of all pages unless `maxPages` is given. */
export class PdfTextExtractor {
  readonly #settings: PluginSettings;

  constructor(
    settings: Partial<Pick<PluginSettings, 'pii' | 'attachments' | 'maxPages' | 'timeout' | 'pageTimeout'>> = {},
  ) {
    this.#settings = { ...resolveSettings(settings, { maxPages: DEFAULT_LIMITS.maxPages }), mistralApiKey: undefined };
  }

  async extractText(pdfBuffer: Uint8Array): Promise<PdfTextResult> {
    const { text, metadata } = await readIsolated({
      bytes: pdfBuffer,
      maxBytes: DEFAULT_LIMITS.maxBytes,
      settings: this.#settings,
    });
    return { text, numPages: metadata.numPages, metadata };
  }
}
