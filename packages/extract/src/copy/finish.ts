import { writeCopy } from '@pdfx/pdf-copy';
import { FIRST_SUFFIXES } from '../formats.ts';
import type { Conversion, EncodedFile } from '../output.ts';
import { type Drawer, drawInOrder } from '../review/open.ts';
import type { DraftedCopy, DrawnCopyPage } from './work.ts';

/** Writes each page as the threads hand its picture over. */
export async function finishCopy({ summary, ...draft }: DraftedCopy, drawer: Drawer): Promise<Conversion<EncodedFile>> {
  const pictures = drawInOrder<DrawnCopyPage>(
    { plans: draft.pages.map(({ plan }) => plan), copy: draft.style },
    drawer,
  );
  const { bytes, warnings } = await writeCopy(draft, async () => (await pictures.next()).value);
  return { ...summary, warnings: [...summary.warnings, ...warnings], files: [{ suffix: FIRST_SUFFIXES.pdf, bytes }] };
}
