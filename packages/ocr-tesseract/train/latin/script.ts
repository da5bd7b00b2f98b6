import { LATIN } from '../../src/read/words.ts';
import { registerFonts } from '../fonts.ts';
import { chance, pick } from '../random.ts';
import type { Script } from '../script.ts';
import { printJunk, printLine } from './print.ts';
import { CHARACTERS, makeLine, wordsOf } from './text.ts';

/** The free twins of Times, Arial, Courier, Calibri and Cambria, in which most documents are set. */
const USUAL = /^(Liberation|Nimbus|Carlito|Caladea|Courier Prime|Free(Serif|Sans|Mono)|DejaVu(Sans|Serif)[-.])/;
/** Faces of symbols, small capitals, scripts and hairlines. */
const ODD =
  /Amiri|Math|Symbols|D050000L|Z003|chorus|Script|Style|Smallcaps|_[KI]\.|Thin|Hairline|ExtraLight|EBGaramond12-Bold/;
const SLANTED = /ital|obli|BdIta|It$|I$|6F$|^cmun.*[iol]$/i;

export const latin: Script = {
  model: 'fra',
  framing: LATIN,
  characters: CHARACTERS,
  starts: '~- §$ ™” •* áà íî óô úû öô ßB ÄÂ ÖÔ ⁰° ¹’ ²° ³° ⁴* ⁵° ⁶° ⁷’ ⁸° ⁹°',
  createPrinter(folder, texts) {
    const all = registerFonts(folder, (file) => !ODD.test(file));
    const groups = [all.filter((family) => USUAL.test(`${family}.`)), all];
    const family = (): string => {
      const chosen = pick(pick(groups));
      return SLANTED.test(chosen) && chance(0.8) ? family() : chosen;
    };
    const [arabic] = registerFonts(folder, (file) => file.startsWith('Amiri-Regular'));
    const sources = texts.map(wordsOf);
    return () =>
      chance(0.02) ? printJunk(makeLine(sources), family(), arabic!) : printLine(makeLine(sources), family);
  },
};
