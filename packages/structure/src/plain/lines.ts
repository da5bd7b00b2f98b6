/** A line of a plain text that has something on it. */
export interface TextLine {
  text: string;
  page: number;
  /** In columns. */
  indent: number;
  /** The column at which it ends. */
  width: number;
  /** Whether an empty line or a rule stands above it. */
  isSpaced: boolean;
  /** The level of a Markdown heading, or 0. */
  level: number;
  /** Set for a page number or a running header or footer. */
  aside: 'header' | 'footer' | 'page-number' | undefined;
}

/** Terminal colours, byte order marks, direction controls, zero-width spaces and other control characters. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u061c\0-\b\x0e-\x1f]/g;
/** Ligatures and the shaped forms of Arabic letters. */
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]+/g;
const LINE_END = /\r\r?\n|[\n\r\v\u0085\u2028\u2029]/;
const PAGE_COMMENT = /^<!-- ?page (\d{1,5}) ?-->$/;
const RULE = /^(?:[-=*] ?){3,}$|^\|[-:| ]+$|^```/;
const MARKDOWN_HEADING = /^(#{1,6}) +/;
const QUOTE_MARKS = /^(?:> ?){1,8}/;
/** A bullet that Markdown puts before a printed label: "- (a) ...". */
const BULLET_BEFORE_LABEL = /^[-*+] +(?=\**(?:\(\w{1,5}\)|\w{1,4}\\?[.)]\**\s|\d+\.\d))/;
const ESCAPE = /\\([.()[\]#+\-_])/g;
const LONE_LABEL = /^(?:\d{1,3}(?:\.\d{1,3}){1,3}\.?|\d{1,3}\.|\(\w{1,4}\))$/;
const TAB_WIDTH = 4;

const widthOf = (space: string): number => space.replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;

function withoutMarkdown(text: string): string {
  const plain = text.replace(MARKDOWN_HEADING, '').replace(BULLET_BEFORE_LABEL, '').replace(ESCAPE, '$1');
  return plain.startsWith('|') && plain.endsWith('|') ? plain.slice(1, -1).replaceAll('|', ' ').trim() : plain;
}

/** A number that hangs beside the middle of its paragraph comes out under the first line. This puts it back. */
function withLabelsFirst(lines: TextLine[]): TextLine[] {
  for (let index = 1; index < lines.length; index++) {
    const [above, label] = [lines[index - 1]!, lines[index]!];
    const hangs = label.width <= above.indent + 1 && !label.isSpaced && label.page === above.page;
    if (!hangs || !above.isSpaced || !LONE_LABEL.test(label.text)) continue;
    lines[index - 1] = { ...above, text: `${label.text} ${above.text}`, indent: label.indent };
    label.text = '';
  }
  return lines.filter(({ text }) => text !== '');
}

/** Cuts a text into lines. A form feed, or a comment such as `<!-- page 8 -->`, starts a page. */
export function splitLines(input: string): TextLine[] {
  const clean = input.replace(INVISIBLE, '').replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'));
  const lines: TextLine[] = [];
  let page = 0;
  for (const pageText of clean.normalize().split('\f')) {
    page++;
    let isSpaced = false;
    for (const raw of pageText.split(LINE_END)) {
      const unquoted = raw.replace(QUOTE_MARKS, '');
      const trimmed = unquoted.trim();
      const comment = PAGE_COMMENT.exec(trimmed);
      if (comment) page = Math.max(1, Number(comment[1]));
      const text = comment || RULE.test(trimmed) ? '' : withoutMarkdown(trimmed);
      if (text === '') {
        // Dashes under a few words underline them, and part no paragraphs.
        isSpaced ||= trimmed === '' || comment !== null;
        continue;
      }
      const indent = widthOf(unquoted.slice(0, unquoted.length - unquoted.trimStart().length));
      const level = MARKDOWN_HEADING.exec(trimmed)?.[1]?.length ?? 0;
      lines.push({ text, page, indent, width: indent + text.length, isSpaced, level, aside: undefined });
      isSpaced = false;
    }
  }
  return withLabelsFirst(lines);
}
