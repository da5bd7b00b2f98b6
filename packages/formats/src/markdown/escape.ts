const MAY_BE_MARKUP = /[\\`*_~<&\]]/;
const ALWAYS_MARKUP = /\\(?=[!-/:-@[-`{-~]|$)|`|(?<=\])\(|<(?=[a-z/!?]|[^\s<>@]{1,64}@)|&(?=#?\w{1,32};)/gi;
const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' };

export const escapeHtml = (text: string): string => text.replace(/[<>&"]/g, (character) => ENTITIES[character]!);

/** Emphasis takes two runs of a mark that touch text, so a lone one, or one inside a word for `_`, stays as it is. */
function escapePairs(text: string, run: RegExp): string {
  const touchesText = (match: string, at: number): boolean => {
    const around = (text[at - 1] ?? ' ') + (text[at + match.length] ?? ' ');
    return around.trim() !== '' && !(match[0] === '_' && /^[a-z\d]{2}$/i.test(around));
  };
  if ([...text.matchAll(run)].filter((match) => touchesText(match[0], match.index)).length < 2) return text;
  return text.replace(run, (match, at: number) => (touchesText(match, at) ? match.replace(/./g, '\\$&') : match));
}

const escapeAlwaysMarkup = (text: string): string =>
  text.replace(ALWAYS_MARKUP, (mark) => ENTITIES[mark] ?? `\\${mark}`);

/** Escapes no more than it must, for text that is the whole of its line or cell. */
export function escapeWhole(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  return [/\*+/g, /_+/g, /~+/g].reduce(escapePairs, escapeAlwaysMarkup(text));
}

/** For a piece of a line, whose marks could pair with those of another piece. */
export const escapePiece = (text: string): string =>
  escapeAlwaysMarkup(text)
    .replace(/[*~]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replaceAll('<', '&lt;');

/** Keeps the start of a line from opening a heading, quote, list, rule, fence or link definition. */
export const escapeLineStart = (line: string): string =>
  line
    .replace(/^(?:#{1,6}(?: |$)|>|[-+*](?: |$)|[-*_][-*_ ]{2,}$|~~~|\[(?:[ xX]\]|.{0,999}?\]:))/, '\\$&')
    .replace(/^(\d{1,9})([.)](?: |$))/, '$1\\$2');
