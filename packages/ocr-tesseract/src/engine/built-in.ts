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

/** Our own networks, by their files. Tesseract's go by their languages. */
const [LATIN, ARABIC] = ['latin.bin', 'arabic.bin'];

/** Tesseract's network that ours was trained from. It writes every letter of English, at a third of that one's size. */
const FIRST_LATIN = 'fra';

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

/** A number is not raised where nothing stands before it, and either a full stop or nothing after. */
const withPlainNumber = (word: EngineWord, index: number, { length }: readonly EngineWord[]): EngineWord =>
  index === 0 && !/\p{L}/u.test(word.text) && (length === 1 || word.text.includes('.'))
    ? { ...word, text: word.text.normalize('NFKC') }
    : word;

/** Reads English, French and Arabic with Tesseract's dictionaries. Each network is loaded when its first line comes. */
export function createBuiltIn(): Engine {
  const modelOf = memoize((language: string) => parseModel(readModel(language)));
  const weightsOf = memoize((model: string) =>
    model.endsWith('.bin') ? decodeWeights(readFileSync(new URL(`../${model}`, import.meta.url))) : modelOf(model),
  );
  const networkOf = memoize((model: string) => new Network(weightsOf(model).layers));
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
      if (language === FIRST_ARABIC) return read(strip, 'ara', 'ara', allowed);
      if (language === 'ara') return read(withTrailingWhite(strip), ARABIC, language, allowed).map(withRoundBrackets);
      const readWith = (model: string) => (part: Grey) => read(part, model, language, allowed);
      return readInTwoSteps(strip, readWith(LATIN), readWith(FIRST_LATIN)).map(withPlainNumber).map(withRoundBrackets);
    },
  };
}
