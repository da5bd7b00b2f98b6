import { getDingbatsGlyphsUnicode, getEncoding, getGlyphsUnicode } from '../pdfjs/fonts.ts';

/** The bullets, boxes, ticks and arrows of the pictorial fonts, by code. */
const WINGDINGS: Record<number, string> = {
  32: ' ',
  34: '✂',
  40: '☎',
  42: '✉',
  63: '✍',
  70: '☞',
  74: '☺',
  76: '☹',
  108: '●',
  109: '❍',
  110: '■',
  111: '☐',
  112: '☐',
  113: '❑',
  114: '❒',
  115: '⬧',
  116: '⧫',
  117: '◆',
  118: '❖',
  119: '⬥',
  120: '☒',
  158: '·',
  159: '•',
  160: '▪',
  161: '○',
  164: '◉',
  167: '▪',
  168: '☐',
  171: '★',
  178: '✧',
  216: '➢',
  220: '➲',
  223: '←',
  224: '→',
  225: '↑',
  226: '↓',
  232: '➔',
  240: '⇨',
  251: '✗',
  252: '✓',
  253: '☒',
  254: '☑',
};
const WINGDINGS_2: Record<number, string> = {
  32: ' ',
  79: '✗',
  80: '✓',
  81: '☒',
  82: '☑',
  83: '☒',
  84: '☒',
  151: '●',
  162: '■',
  163: '☐',
};
const WEBDINGS: Record<number, string> = { 32: ' ', 52: '▸', 97: '✓', 99: '☐', 103: '■', 110: '●', 114: '✗' };

/** Windows gives the glyphs of a symbol font the private-use characters from here up. */
const SYMBOL_BASE = 0xf000;

function fromTable(encoding: string, names: Record<string, number>, code: number): string | undefined {
  const unicode = names[getEncoding(encoding)?.[code] ?? ''];
  return unicode ? String.fromCharCode(unicode) : undefined;
}

const fromSymbol = (code: number): string | undefined => fromTable('SymbolSetEncoding', getGlyphsUnicode(), code);

export type SymbolMap = (text: string) => string;

/** Turns the private-use or stand-in characters that such a font is written with into the characters that it shows. */
export function symbolMapOf(fontName: string): SymbolMap {
  const name = fontName.toLowerCase();
  let pictures: Record<number, string> | undefined;
  if (name.includes('wingdings'))
    pictures = /wingdings\W?2/.test(name) ? WINGDINGS_2 : /wingdings\W?3/.test(name) ? { 32: ' ' } : WINGDINGS;
  else if (name.includes('webdings')) pictures = WEBDINGS;
  return (text) => {
    const unicode = text.charCodeAt(0);
    const code = unicode & 0xff;
    const privateUse = unicode - code === SYMBOL_BASE;
    if (text.length !== 1 || !(privateUse || (pictures && unicode === code))) return text;
    // Any other picture is an ornament, which is mostly used as a bullet.
    if (pictures) return pictures[code] ?? '•';
    if (name.includes('dingbats')) return fromTable('ZapfDingbatsEncoding', getDingbatsGlyphsUnicode(), code) ?? text;
    if (name.includes('opensymbol')) return (code === 0xb7 ? undefined : WINGDINGS[code]) ?? fromSymbol(code) ?? text;
    if (name.includes('symbol')) return fromSymbol(code) ?? text;
    return code === 0xb7 ? '•' : code === 32 ? ' ' : text;
  };
}
