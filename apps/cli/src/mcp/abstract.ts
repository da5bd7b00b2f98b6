import type { ExtractOptions, Result } from '@pdfx/extract';

export async function abstractText(file: string, document: Result, { languages }: ExtractOptions): Promise<string> {
  const { abstractOfFile, writeAbstracts } = await import('@pdfx/extract/abstract');
  const abstract = abstractOfFile({ ...document, attachments: undefined }, { languages });
  const [markdown] = await writeAbstracts([{ file, abstract }], 'markdown');
  return markdown!.content;
}
