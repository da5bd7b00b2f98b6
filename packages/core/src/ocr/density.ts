/** Characters other than white space, a page. */
export function calculateTextDensity(text: string, pages: number): number {
  return pages > 0 ? text.replace(/\s+/g, '').length / pages : 0;
}
