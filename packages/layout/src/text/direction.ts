import type { Line } from '@pdfx/core';

/** Hebrew, Arabic and the scripts between them, with their presentation forms. Arabic digits run from left to right. */
export function isRightToLeftCode(code: number): boolean {
  if (code < 0x590) return false;
  if (code <= 0x8ff) return !(code >= 0x660 && code <= 0x66c) && !(code >= 0x6f0 && code <= 0x6f9) && code !== 0x60c;
  return (code >= 0xfb1d && code <= 0xfdff) || (code >= 0xfe70 && code <= 0xfefc);
}

const isLeftToRightCode = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && code < 0x590);

/** Whether more words start with a right-to-left letter than with a left-to-right one. */
export function isRightToLeft(lines: readonly Pick<Line, 'words'>[]): boolean {
  let balance = 0;
  for (const { words } of lines) {
    for (let index = 0; index < words.length; index++) {
      const code = words[index]!.text.charCodeAt(0);
      if (isLeftToRightCode(code)) balance--;
      else if (isRightToLeftCode(code)) balance++;
    }
  }
  return balance > 0;
}
