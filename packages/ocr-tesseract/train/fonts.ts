import { readdirSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { memoize } from '../src/memoize.ts';

/** `classic` are the faces nearest to those of books, gazettes and word processors. */
type Kind = 'classic' | 'text' | 'display' | 'latin';

const FILES: Record<Kind, RegExp> = {
  classic:
    /^(Amiri-(Regular|Bold)\.|Scheherazade-|FreeSerif(Bold)?\.|KacstOne|Kacst(Book|Qurn)|NotoNaskhArabic-|UKIJ(Tuz|TuzBold|Nsq|Nsqb|Basma|TuT)\.)/,
  text: /^(Lateef-(Light|Regular|Bold)|Harmattan-|Kacst(Office|Naskh|Letter)|mry_|NotoSansArabic-|DejaVuSans(-Bold)?\.|nazli|FreeFarsi(-Bold)?\.|UKIJ(Bom|CJK|Ekran|Es|Qara|Tor|TuzK|_MacBasma|_MacEkranBold)\.|ae_(AlArabiya|Furat|Arab|AlHor)\.|(Almarai|Cairo|Tajawal|Vazirmatn|IBMPlexSansArabic)_400)/,
  display:
    /^(ae_(AlBattar|AlYarmook|Cortoba|Dimnah|Granada|Hani|Hor|Khalid|Mashq|Metal|Nada|Nice|Ostorah|Ouhod|Petra|Rasheeq|Rehan|Salem|Sharjah|Sindbad|Tarablus|Tholoth)|Kacst(Art|Decorative|Poster|Farsi|Title\.)|NotoKufiArabic-|titr|homa|Amiri-.*Slanted|ReadexPro_400|(Almarai|Cairo|Tajawal|Vazirmatn|IBMPlexSansArabic)_700)/,
  latin:
    /^(Liberation(Serif|Sans|SansNarrow)-(Regular|Bold\.)|LiberationSerif-Italic|Carlito-(Regular|Bold\.)|Free(Serif|Sans|Mono)(Bold)?\.|DejaVuSerif\.|Noto(Serif|Sans)-(Regular|Bold\.)|(Cairo|Tajawal)_400)/,
};

/** The names of the families of each kind. */
export type Fonts = Record<Kind, string[]>;

/** Registers the files under a folder whose names are wanted, and gives the names of their families. */
export function registerFonts(folder: string, isWanted: (name: string) => boolean): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.[ot]tf$/.test(file) && isWanted(basename(file)))
    .sort()
    .map((file) => {
      const family = parse(file).name;
      GlobalFonts.registerFromPath(join(folder, file), family);
      return family;
    });
}

/** The fonts of Arabic lines. */
export function loadFonts(folder: string): Fonts {
  const register = (names: RegExp): string[] =>
    registerFonts(folder, (name) => name.endsWith('.ttf') && names.test(name));
  const { classic, text, display, latin } = FILES;
  return { classic: register(classic), text: register(text), display: register(display), latin: register(latin) };
}

export interface Face {
  family: string;
  /** In pixels. */
  size: number;
}

const context = createCanvas(1, 1).getContext('2d');

const heightsOf = memoize((family: string) =>
  memoize((letter: string) => {
    context.font = `100px "${family}"`;
    return Math.max(30, context.measureText(letter).actualBoundingBoxAscent);
  }),
);

/** Faces differ widely in how much of the em they fill, so each is sized by the height of one of its letters. */
export const faceOf = (family: string, letter: string, height: number): Face => ({
  family,
  size: Math.round((100 * height) / heightsOf(family)(letter)),
});
