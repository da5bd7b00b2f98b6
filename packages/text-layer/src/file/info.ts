import type { FileInfo, Limits, Warning } from '@pdfx/core';
import { allowance, attempt } from '../allowance.ts';
import { readFormFields } from '../annotations/fields.ts';
import { readMetadata } from './metadata.ts';
import { readBookmarks, readPageLabels } from './navigation.ts';
import type { PdfFile } from './pdf-file.ts';

export function readInfo(file: PdfFile, limits: Limits): FileInfo {
  allowance.renew(limits);
  const warnings: Warning[] = [];
  if (file.repaired)
    warnings.push({ code: 'DAMAGED_FILE', message: 'The file is damaged or cut short; what survives of it was read.' });
  return {
    metadata: readMetadata(file),
    bookmarks: attempt(() => readBookmarks(file)) ?? [],
    formFields: attempt(() => readFormFields(file, limits)) ?? [],
    pageLabels: attempt(() => readPageLabels(file)) ?? [],
    warnings,
  };
}
