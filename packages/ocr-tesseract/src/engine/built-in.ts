import { readFileSync } from 'node:fs';
import { blank, type Grey } from '../image/grey.ts';
import { memoize } from '../memoize.ts';
import { decodeWords } from '../network/decode.ts';
import { createDictionary } from '../network/dictionary.ts';
import { Network } from '../network/network.ts';
import { parseModel } from '../network/traineddata.ts';
import { decodeWeights } from '../network/weights.ts';
import { readModel } from './models.ts';
import type { Engine, EngineWord } from './recogniser.ts';
import { readInTwoSteps } from './second-opinion.ts';

/** Its network is a third the size of the English one, and writes every letter of English. */
const SMALL = 'fra';

/** The name under which Tesseract's own Arabic network, from which ours was trained, is asked for. */
export const FIRST_ARABIC = 'ara-first';

/** What the Arabic network writes for a whole Latin word. */
export const LATIN_WORD = 'x';

/** In pixels: the Arabic network was trained with white after each line, and drops the last digits without it. */
const TRAILING_WHITE = 24;

function withTrailingWhite({ data, width, height }: Grey): Grey {
  const padded = blank(width + TRAILING_WHITE, height);
  for (let y = 0; y < height; y++) padded.data.set(data.subarray(y * width, (y + 1) * width), y * padded.width);
  return padded;
}

/** Arabic is seen from left to right. A year or a number may have a letter joined to it. */
const asSeenInArabic =
  (has: (word: string) => boolean) =>
  (seen: string): boolean =>
    /^(x|[مه]?\p{Nd}*و?)$/u.test(seen) || has([...seen.replace(/\p{M}/gu, '')].reverse().join(''));

/** Worn round brackets are read as braces, in which no label is ever set. */
const withRoundBrackets = (word: EngineWord): EngineWord => ({
  ...word,
  text: word.text.replace(/^[{(]([\p{L}\d]{1,5})[})]$/u, '($1)'),
});

/** Reads English, French and Arabic with Tesseract's weights and dictionaries. Each is loaded when its first line comes. */
export function createBuiltIn(): Engine {
  const modelOf = memoize((language: string) => parseModel(readModel(language)));
  const weightsOf = memoize((language: string) =>
    language === 'ara'
      ? decodeWeights(readFileSync(new URL('../arabic.bin', import.meta.url)))
      : modelOf(language === FIRST_ARABIC ? 'ara' : language),
  );
  const networkOf = memoize((language: string) => new Network(weightsOf(language).layers));
  const dictionaryOf = memoize((language: string) => {
    const has = createDictionary(modelOf(language).words);
    return language === 'ara' ? asSeenInArabic(has) : has;
  });

  function read(strip: Grey, model: string, language: string, allowed: string): EngineWord[] {
    const characters = weightsOf(model).characters.map((each) =>
      !allowed || allowed.includes(each) ? each : undefined,
    );
    return decodeWords(networkOf(model).run(strip), { characters, isWord: dictionaryOf(language) });
  }

  return {
    readLine(strip, language, allowed) {
      if (language === FIRST_ARABIC) return read(strip, language, 'ara', allowed);
      const readWith = (model: string) => (part: Grey) => read(part, model, language, allowed);
      const words =
        language === 'eng' && !allowed
          ? readInTwoSteps(strip, readWith(SMALL), readWith(language))
          : readWith(language)(language === 'ara' ? withTrailingWhite(strip) : strip);
      return words.map(withRoundBrackets);
    },
  };
}
