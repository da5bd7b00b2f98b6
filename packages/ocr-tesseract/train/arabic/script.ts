import { ARABIC } from '../../src/read/words.ts';
import { loadFonts } from '../fonts.ts';
import type { Script } from '../script.ts';
import { printLine } from './print.ts';
import { makeLine } from './text.ts';

export const arabic: Script = {
  model: 'ara',
  framing: ARABIC,
  // "x" stands for a whole Latin word.
  characters: ' ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىيًٌٍَُِّْ0123456789٠١٢٣٤٥٦٧٨٩.,،؛:؟!()[]«»"-/%+*=×•x',
  // Ours names brackets as they look.
  starts: '٢7 ٣7 ٤4 ٥5 ٦6 ٧7 ٨8 ٩9 ،؛ %9 =- ×* •* x1 () )( [] ][ «» »«',
  createPrinter(folder, texts) {
    const fonts = loadFonts(folder);
    const vocabulary = texts.map((text) => text.match(/[ء-غف-ي]{2,12}/g)!);
    return () => printLine(makeLine(vocabulary), fonts);
  },
};
