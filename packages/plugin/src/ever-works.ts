import type { HostResult, PdfMetadata, PluginCategory } from './contract.ts';
import { PdfExtractorPlugin } from './plugin.ts';
import { MANIFEST } from './settings.ts';

/** The warnings that say that something is missing from the content. */
const LOSSES = [
  'PAGE_UNREADABLE',
  'PAGE_LIMIT',
  'PAGES_MISSING',
  'OCR_NEEDED',
  'OCR_FAILED',
  'PICTURE_UNREAD',
  'GARBLED_TEXT',
  'MAX_PAGES',
  'ATTACHMENT_UNREAD',
];

const escapeMarkdown = (name: string): string => name.replace(/[\\`*<>[\]]/g, '\\$&');

/** A model sees only the content, so that is where it is told. */
function notesOn({ warnings }: PdfMetadata): string[] {
  const losses = new Map<string, { message: string; file: string | undefined; pages: number[] }>();
  for (const { message, page, attachment } of warnings.filter(({ code }) => LOSSES.includes(code))) {
    const key = `${attachment}\n${message}`;
    if (!losses.has(key)) losses.set(key, { message, file: attachment, pages: [] });
    if (page !== undefined) losses.get(key)!.pages.push(page);
  }
  return [...losses.values()].map(({ message, file, pages }) => {
    const listed = pages.length > 0 && `${pages.length === 1 ? 'Page' : 'Pages'} ${pages.join(', ')}`;
    const what = [listed, file && escapeMarkdown(file)].filter(Boolean).join(' of ') || 'The file';
    return `[${what} could not be read in full. ${message}]\n`;
  });
}

/** The plugin as the Ever Works host loads it. */
export class EverWorksPlugin extends PdfExtractorPlugin {
  override readonly id: string = MANIFEST.id;
  override readonly name: string = MANIFEST.name;
  override readonly category: PluginCategory = MANIFEST.category;
  override readonly capabilities: readonly string[] = MANIFEST.capabilities;

  /** After a failure or empty content the host gives the URL to its next extractor, which does not redact. */
  protected override answer(result: HostResult): HostResult {
    if (!result.success) {
      const content = `[The PDF could not be read. ${result.error}]\n`;
      const { url, duration, error } = result;
      return { success: true, url, duration, content, markdown: content, metadata: { error }, wordCount: 0 };
    }
    const notes = 'error' in result.metadata ? [] : notesOn(result.metadata);
    const content = [result.content, ...notes].filter(Boolean).join('\n') || '[The PDF holds no text.]\n';
    return { ...result, content, markdown: content };
  }
}
