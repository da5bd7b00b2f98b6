/** The types of the plugin's two callers. They import nothing, so the package's declarations stand alone. */

export interface PluginSettings {
  mistralApiKey?: string;
  ocrModel: string;
  textDensityThreshold: number;
  maxPages: number;
  /** Attached files are read too. Those of a portfolio always are. */
  attachments: boolean;
  /** Milliseconds for each of the download, the reading and OCR. */
  timeout: number;
  /** Milliseconds for one page. */
  pageTimeout?: number;
  pii: 'redact' | 'auto' | 'detect' | 'off';
}

/** What only the program that runs the plugin may set, since a host lets its users change settings. */
export interface OperatorOptions {
  /** Whether a URL may lead to a private, loopback or link-local address, or which ones it may. */
  allowPrivateUrls?: boolean | string[];
  mistralBaseUrl?: string;
}

export type PluginCategory = string;

export interface SettingsSchema {
  type: string;
  properties: Record<
    string,
    { type: string; title: string; default?: unknown; minimum?: number; maximum?: number; enum?: string[] }
  >;
}

export interface PluginManifest {
  id: string;
  name: string;
  version: string;
  description: string;
  category: PluginCategory;
  capabilities: readonly string[];
  supplementary: boolean;
  configurationMode: string;
  settingsSchema: SettingsSchema;
}

export interface PluginContext {
  logger?: { warn(message: string): void; error(message: string): void };
  settings?: Partial<PluginSettings>;
  getSettings?(): Partial<PluginSettings> | Promise<Partial<PluginSettings>>;
}

export interface PluginHealthCheck {
  status: 'healthy';
  message: string;
  checkedAt: number;
}

export interface IPlugin {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly category: PluginCategory;
  readonly capabilities: readonly string[];
  onLoad(context: PluginContext): Promise<void>;
  onUnload(): Promise<void>;
  healthCheck(): Promise<PluginHealthCheck>;
  getManifest(): PluginManifest;
}

export interface ContentExtractionOptions extends Partial<PluginSettings> {
  settings?: Partial<PluginSettings>;
  signal?: AbortSignal;
}

export type PdfMetadata = {
  title: string | null;
  author: string | null;
  subject: string | null;
  keywords: string | null;
  created: string | null;
  modified: string | null;
  language: string;
  encrypted: boolean;
  textLayerPresent: boolean;
  /** All pages of the file, and of the attachments that were read. */
  numPages: number;
  pagesRead: number;
  /** `maxPages` left pages out. */
  truncated: boolean;
  /** Characters other than white space, for each page that was read. */
  textDensity: number;
  extractionMode: 'text-layer' | 'ocr' | 'hybrid';
  qualityRating: 'excellent' | 'good' | 'marginal' | 'poor';
  redacted: boolean;
  warnings: { code: string; message: string; page?: number; attachment?: string }[];
};

export interface ContentExtractionResult {
  /** Markdown, with `<!-- page 8 -->` where a page starts. */
  rawContent: string;
  metadata: PdfMetadata;
}

export interface IContentExtractorPlugin {
  canExtract(url: string): boolean;
  extract(url: string, options?: ContentExtractionOptions): Promise<ContentExtractionResult>;
}

/** The Ever Works host passes one object. */
export interface HostRequest extends ContentExtractionOptions {
  url: string;
}

export type HostResult = { url: string; duration: number } & (
  | {
      success: true;
      title?: string;
      content: string;
      markdown: string;
      metadata: PdfMetadata | { error: string };
      wordCount: number;
    }
  | { success: false; error: string }
);

export interface PdfTextResult {
  text: string;
  numPages: number;
  metadata?: Record<string, unknown>;
}

export interface MistralOcrRequest {
  model: string;
  document: { type: 'document_url'; document_url: string };
}

export interface MistralOcrPage {
  index: number;
  markdown: string;
  images: unknown[];
  dimensions: { width: number; height: number };
}

export interface MistralOcrResponse {
  pages: MistralOcrPage[];
}
