import { Marked, type TokenizerAndRendererExtension } from 'marked';
import { INLINE_TEX, texToText } from './tex.ts';

const escapeHtml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const tex: TokenizerAndRendererExtension = {
  name: 'tex',
  level: 'inline',
  start: (source) => source.indexOf('$'),
  tokenizer(source) {
    const match = INLINE_TEX.exec(source);
    return match ? { type: 'tex', raw: match[0], text: texToText(match[1]!) } : undefined;
  },
  renderer: ({ text }) => escapeHtml(text),
};

/** The tags that the service writes. Anything else in angle brackets, such as <Name of Supplier>, is printed text. */
const MARKUP =
  /^\s*<\/?(?:table|caption|t(?:head|body|foot|[rhd])|br|div|[ou]l|li|span|su[bp]|[bipu]|em|strong)(?:\s*\/?>|\s+\w+=)/i;
/** To marked, `false` asks for its own rule and `undefined` says that there is no match. */
const onlyMarkup = (source: string): false | undefined => (MARKUP.test(source) ? false : undefined);
const never = (): undefined => undefined;

const marked = new Marked({
  extensions: [tex],
  // A list would lose its printed numbers, a link definition its whole line, and an indented clause would become code.
  tokenizer: { list: never, def: never, code: never, lheading: never, del: never, html: onlyMarkup, tag: onlyMarkup },
});

/** Pipe tables and HTML tables then take one path. */
export const markdownToHtml = (markdown: string): string => marked.parse(markdown, { async: false });
