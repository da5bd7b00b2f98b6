import { calculateTextDensity as densityOf, toPdfxError } from '@pdfx/core/internal';
import { fetchPdf } from '@pdfx/extract/fetch';
import type {
  ContentExtractionOptions,
  ContentExtractionResult,
  HostRequest,
  HostResult,
  IContentExtractorPlugin,
  IPlugin,
  OperatorOptions,
  PdfTextResult,
  PluginCategory,
  PluginContext,
  PluginHealthCheck,
  PluginManifest,
  PluginSettings,
  SettingsSchema,
} from './contract.ts';
import { endIdleThreads, readIsolated } from './isolate.ts';
import { MANIFEST, resolveSettings } from './settings.ts';
import type { Reading } from './worker/task.ts';

/** The file is held in the host's own memory. */
const MAX_BYTES = 100_000_000;
/** These follow from settings, and need no line in the host's log. */
const EXPECTED_WARNINGS = ['PII_REDACTED', 'PII_FOUND'];

/** Characters other than white space, a page. */
export function calculateTextDensity(result: PdfTextResult): number;
export function calculateTextDensity(text: string, numPages: number): number;
export function calculateTextDensity(given: PdfTextResult | string, numPages = 1): number {
  return typeof given === 'string' ? densityOf(given, numPages) : densityOf(given.text, given.numPages);
}

function privateUrlsAllowed(): boolean | string[] {
  const value = process.env.PLUGIN_PDF_EXTRACTOR_ALLOW_PRIVATE_URLS?.trim() || 'false';
  return /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value.split(/[\s,]+/);
}

/** The plugin for a program that calls it itself. */
export class PdfExtractorPlugin implements IPlugin, IContentExtractorPlugin {
  readonly id: string = 'pdf-extractor';
  readonly name: string = 'PDF Extractor';
  readonly version: string = MANIFEST.version;
  readonly category: PluginCategory = 'content-extraction';
  readonly capabilities: readonly string[] = ['content-extraction', ...MANIFEST.capabilities];
  readonly providerName: string = 'pdfx';
  readonly supplementary: boolean = MANIFEST.supplementary;
  readonly configurationMode: string = MANIFEST.configurationMode;
  readonly settingsSchema: SettingsSchema = MANIFEST.settingsSchema;
  readonly calculateTextDensity: typeof calculateTextDensity = calculateTextDensity;

  readonly #options: Partial<PluginSettings> & OperatorOptions;
  readonly #running = new Set<AbortController>();
  #context: PluginContext | undefined;

  constructor(options: Partial<PluginSettings> & OperatorOptions = {}) {
    this.#options = options;
  }

  canExtract(url: string): boolean {
    const parsed = URL.parse(url);
    return (
      parsed !== null &&
      /^https?:$/.test(parsed.protocol) &&
      [parsed.pathname, url].some((text) => /\.pdf$/i.test(text))
    );
  }

  /** With a URL, failures are thrown. With one object, they are returned. */
  extract(url: string, options?: ContentExtractionOptions): Promise<ContentExtractionResult>;
  extract(request: HostRequest): Promise<HostResult>;
  async extract(target: string | HostRequest, options: ContentExtractionOptions = {}): Promise<unknown> {
    if (typeof target !== 'string') return this.answer(await this.#extractForHost(target));
    const { markdown, metadata } = await this.#read(target, options);
    return { rawContent: markdown, metadata };
  }

  async onLoad(context: PluginContext): Promise<void> {
    this.#context = context;
  }

  /** Ends the extractions that are under way, and the threads that are kept warm. */
  async onUnload(): Promise<void> {
    for (const extraction of this.#running) extraction.abort();
    this.#context = undefined;
    await endIdleThreads();
  }

  async healthCheck(): Promise<PluginHealthCheck> {
    return { status: 'healthy', message: 'Text layers need no service. OCR is optional.', checkedAt: Date.now() };
  }

  async isAvailable(): Promise<boolean> {
    return true;
  }

  getPricing(): null {
    return null;
  }

  getManifest(): PluginManifest {
    const { id, name, category, capabilities } = this;
    return structuredClone({ ...MANIFEST, id, name, category, capabilities });
  }

  /** What a caller that passes one object gets. */
  protected answer(result: HostResult): HostResult {
    return result;
  }

  async #extractForHost(request: HostRequest): Promise<HostResult> {
    const started = Date.now();
    const { url } = request;
    try {
      const { text, markdown, metadata } = await this.#read(url, request);
      const wordCount = text.match(/\S+/g)?.length ?? 0;
      const title = metadata.title ?? undefined;
      return {
        success: true,
        url,
        title,
        content: markdown,
        markdown,
        metadata,
        wordCount,
        duration: Date.now() - started,
      };
    } catch (error) {
      return { success: false, url, error: (error as Error).message, duration: Date.now() - started };
    }
  }

  async #read(url: string, options: ContentExtractionOptions): Promise<Reading> {
    const context = this.#context;
    const { allowPrivateUrls: allowPrivate = privateUrlsAllowed(), mistralBaseUrl } = this.#options;
    const extraction = new AbortController();
    const signal = options.signal ? AbortSignal.any([options.signal, extraction.signal]) : extraction.signal;
    this.#running.add(extraction);
    try {
      // A host that passes settings has resolved them for this user already.
      const stored = options.settings ?? (await context?.getSettings?.()) ?? context?.settings;
      const settings = resolveSettings(options, stored, this.#options);
      const bytes = await fetchPdf(url, { allowPrivate, maxBytes: MAX_BYTES, timeoutMs: settings.timeout, signal });
      const reading = await readIsolated({ bytes, maxBytes: MAX_BYTES, url, settings, mistralBaseUrl }, signal);
      const notable = reading.metadata.warnings.filter(({ code }) => !EXPECTED_WARNINGS.includes(code));
      for (const message of new Set(notable.map((warning) => warning.message))) context?.logger?.warn(message);
      return reading;
    } catch (cause) {
      const error = toPdfxError(cause, 'INTERNAL', 'The extraction failed');
      context?.logger?.error(`${error.code}: ${error.message}`);
      throw error;
    } finally {
      this.#running.delete(extraction);
    }
  }
}
