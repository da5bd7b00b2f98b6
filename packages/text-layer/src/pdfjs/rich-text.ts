import { XMLParserBase } from 'pdfjs-dist/build/pdf.worker.mjs';

const ENDS_LINE = /^(\w+:)?(p|div|br|li)$/i;

class TextCollector extends XMLParserBase {
  text = '';

  override onText(text: string): void {
    this.text += text;
  }

  override onCdata(text: string): void {
    this.text += text;
  }

  override onBeginElement(name: string): void {
    if (ENDS_LINE.test(name)) this.text += '\n';
  }

  override onResolveEntity(name: string): string {
    return name === 'nbsp' ? ' ' : super.onResolveEntity(name);
  }
}

/** The words of the XHTML in which annotations and fields keep styled text, a paragraph to a line. */
export function plainTextOf(xhtml: string): string {
  const collector = new TextCollector();
  collector.parseXml(xhtml);
  return collector.text.trim();
}
