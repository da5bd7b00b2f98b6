import type { ErrorCode } from '@pdfx/core';
import type { PdfMetadata, PluginSettings } from '../contract.ts';

export interface Task {
  bytes: Uint8Array;
  settings: PluginSettings;
  /** Where the file came from. */
  url?: string;
  mistralBaseUrl?: string;
}

export interface Reading {
  text: string;
  markdown: string;
  metadata: PdfMetadata;
}

/** An error loses its class between threads, so it travels as data. */
export type Answer = { reading: Reading } | { code: ErrorCode; message: string };
