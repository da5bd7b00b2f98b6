/** How Arabic writes the sounds of European names. Short vowels are often left out. Longer groups come first. */
const SOUNDS: [latin: RegExp, arabic: string[]][] = [
  [/^(?:ou|[ou])/, ['او']],
  [/^[ei]/, ['ا', 'اي']],
  [/^a/, ['ا']],
  [/(?<=.)a$/, ['ا']],
  [/(?<=.)e$/, ['', 'ي', 'يه']],
  [/sch|sh/, ['ش']],
  [/ch/, ['ش', 'تش', 'ك']],
  [/ph|ff?|v/, ['ف']],
  [/th/, ['ث', 'ت']],
  [/kh/, ['خ']],
  [/c(?=[eiy])|ss/, ['س']],
  [/ck|qu|cc?|kk?|q/, ['ك']],
  [/ee|ie|ey|y/, ['ي']],
  [/oo|ou|o|w/, ['و']],
  [/au/, ['و', 'او', 'اوو']],
  [/a/, ['ا', '']],
  [/e/, ['ي', '']],
  [/i/, ['ي']],
  [/u/, ['و', 'يو']],
  [/gg?/, ['غ', 'ج']],
  [/j/, ['ج', 'خ', 'ي']],
  [/s/, ['س', 'ز']],
  [/h/, ['ه', '']],
  [/x/, ['كس']],
  [/[bp]+/, ['ب']],
  [/d+/, ['د']],
  [/l+/, ['ل']],
  [/m+/, ['م']],
  [/n+/, ['ن']],
  [/r+/, ['ر']],
  [/t+/, ['ت']],
  [/z+/, ['ز']],
];
const ANY_SOUND = new RegExp(SOUNDS.map(([latin]) => `(${latin.source})`).join('|'), 'g');

/** The likely Arabic spellings of a name in small Latin letters. */
export function arabicSpellings(name: string): string[] {
  let spellings = [''];
  for (const match of name.matchAll(ANY_SOUND)) {
    const [, letters] = SOUNDS[match.slice(1).findIndex(Boolean)]!;
    spellings = spellings.flatMap((start) => letters.map((letter) => start + letter));
  }
  return spellings;
}
