import { decodeHTMLStrict } from 'entities';

export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const asciiDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** The text without Markdown's marks, with quotes and dashes folded. */
export const bareText = (markdown: string): string =>
  squeeze(
    decodeHTMLStrict(markdown.replace(/<!--.*?-->|<\/?(?:table|thead|tbody|tr|td|th|br)\b[^>]*>/gs, ' '))
      .replace(/<\/?(?:b|i|u|em|strong|sup|sub|del|ins)>|^#+ |\*+|~~/gm, '')
      .replace(/\\([^\w\s])/g, '$1')
      .normalize('NFKC')
      .replace(/[‘’‚]/g, "'")
      .replace(/[“”„]/g, '"')
      .replace(/[‐‑‒–—−]/g, '-'),
  );

/** Words, without case, Arabic vowel marks and tatweel, or the spellings of alef and yeh that typists mix. */
export const wordsOf = (text: string): string[] =>
  asciiDigits(bareText(text))
    .toLowerCase()
    .replace(/[\u064b-\u0652]|\u0670|\u0640/g, '')
    .replace(/[أإآ]/g, 'ا')
    .replace(/[ىی]/g, 'ي')
    .match(/\p{L}+|\d+/gu) ?? [];
