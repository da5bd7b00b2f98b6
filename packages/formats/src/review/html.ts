/** Markup that is safe to write. Only the `html` tag and constants make it, so document text is always escaped. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

function write(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(write).join('');
  if (content === false) return '';
  return String(content ?? '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = (markup: TemplateStringsArray, ...contents: Content[]): Html =>
  new Html(markup.map((part, index) => part + write(contents[index])).join(''));

/** A quotation takes its direction from its language, since it may well start with a Latin name or a placeholder. */
export function languageAttributes(language: string): Html {
  if (language === 'und') return html`dir="auto"`;
  return html`lang="${language}" dir="${['ar', 'fa', 'he', 'ur'].includes(language) ? 'rtl' : 'ltr'}"`;
}
