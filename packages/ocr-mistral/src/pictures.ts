/** The service leaves a link to an image where it saw a picture, which may be a boxed or handwritten entry. */
const PLACEHOLDER = /!\[[^\][\n]{0,200}\]\(([^()\s]*)\)|<img\b[^<>]*?\bsrc=["']?([^"'\s<>]*)[^<>]*>/gi;
/** Object replacement characters around a number: it passes through Markdown and HTML as text. */
const MARK = /\ufffc(\d+)\ufffc/g;

export const markOf = (picture: number): string => `\ufffc${picture}\ufffc`;

/** Replaces each placeholder with a mark of the number that `numberOf` gives its image. */
export const markPictures = (markdown: string, numberOf: (id: string) => number): string =>
  markdown.replaceAll('\ufffc', '').replace(PLACEHOLDER, (_, link, source) => markOf(numberOf(link ?? source)));

/** The text without its marks, and where each stood. */
export function takeMarks(marked: string): { text: string; marks: { picture: number; offset: number }[] } {
  const marks: { picture: number; offset: number }[] = [];
  let removed = 0;
  const text = marked.replace(MARK, (mark, picture, at) => {
    marks.push({ picture: Number(picture), offset: at - removed });
    removed += mark.length;
    return '';
  });
  return { text: text.trim() ? text : '', marks };
}
