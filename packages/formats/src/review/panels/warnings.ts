import type { Result } from '@pdfx/core';
import { inWords } from './findings.ts';
import { item, type Panel, panel } from './items.ts';

/** For the codes that do not read as plain words. */
const TITLES: Record<string, string> = {
  PAGE_UNREADABLE: 'Unreadable page',
  OCR_NEEDED: 'Scan not read',
  OCR_FAILED: 'Scan not read',
  PICTURE_UNREAD: 'Picture not read',
  ATTACHMENT_UNREAD: 'Attachment not read',
  LOW_CONFIDENCE: 'Hard to read',
  STRUCTURE_UNCERTAIN: 'Check the numbering',
  PII_FOUND: 'Personal data',
  PII_REDACTED: 'Redacted',
};

export const warningPanel = ({ warnings }: Result): Panel =>
  panel(
    'Warnings',
    warnings.map(({ code, message, page, attachment }) =>
      item({ title: TITLES[code] ?? inWords(code), body: attachment ? `${attachment}: ${message}` : message, page }),
    ),
  );
