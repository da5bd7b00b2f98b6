import type { Grey } from '../image/grey.ts';
import { memoize } from '../memoize.ts';
import { decodeWords } from '../network/decode.ts';
import { createDictionary } from '../network/dictionary.ts';
import { Network } from '../network/network.ts';
import { parseModel } from '../network/traineddata.ts';
import { readModel } from './models.ts';
import type { Engine, EngineWord } from './recogniser.ts';
import { readInTwoSteps } from './second-opinion.ts';

/** Its network is a third the size of the English one, and writes every letter of English. */
const SMALL = 'fra';

/** Arabic is seen from left to right, and only its numbers are read that way. */
function inReadingOrder(word: EngineWord): EngineWord {
  const units = word.text.match(/\p{Nd}+(?:[.,/:]\p{Nd}+)*|./gu)!;
  return /\p{Script=Arabic}/u.test(word.text) ? { ...word, text: units.reverse().join('') } : word;
}

/** Worn round brackets are read as braces, in which no label is ever set. */
const withRoundBrackets = (word: EngineWord): EngineWord => ({
  ...word,
  text: word.text.replace(/^[{(]([\p{L}\d]{1,5})[})]$/u, '($1)'),
});

/** Reads English, French and Arabic with Tesseract's weights and dictionaries. Each is loaded when its first line comes. */
export function createBuiltIn(): Engine {
  const modelOf = memoize((language: string) => parseModel(readModel(language)));
  const networkOf = memoize((language: string) => new Network(modelOf(language).layers));
  const dictionaryOf = memoize((language: string) => {
    const has = createDictionary(modelOf(language).words);
    return language === 'ara' ? (word: string) => has([...word.replace(/\p{M}/gu, '')].reverse().join('')) : has;
  });

  function read(strip: Grey, model: string, language: string, allowed: string): EngineWord[] {
    const characters = modelOf(model).characters.map((each) => (!allowed || allowed.includes(each) ? each : undefined));
    return decodeWords(networkOf(model).run(strip), { characters, isWord: dictionaryOf(language) });
  }

  return {
    readLine(strip, language, allowed) {
      const readWith = (model: string) => (part: Grey) => read(part, model, language, allowed);
      const words =
        language === 'eng' && !allowed
          ? readInTwoSteps(strip, readWith(SMALL), readWith(language))
          : readWith(language)(strip);
      return words.map(language === 'ara' ? inReadingOrder : withRoundBrackets);
    },
  };
}
