import type { PdfMetadata, PluginSettings } from '../contract.ts';

export interface Task {
  bytes: Uint8Array;
  settings: PluginSettings;
  /** For the file, and again for all that its attachments unpack to. */
  maxBytes: number;
  /** Where the file came from. */
  url?: string;
  mistralBaseUrl?: string;
}

export interface Reading {
  text: string;
  markdown: string;
  metadata: PdfMetadata;
}
