import { areaOf, heightOf, widthOf } from '@pdfx/core/internal';
import type { InkLine } from '../lines/measure.ts';
import { best } from '../statistics.ts';
import { rereadLabel } from './labels.ts';
import { confidenceOf, type Read, type ReadPart, toWord, WEAK_WORD, type Word } from './words.ts';

const DEFAULT_LATIN = ['fra', 'eng'];

/** Frequent words that the other language lacks. Either model reads them well enough to tell which is needed. */
const COMMON_WORDS: Record<string, ReadonlySet<string>> = {
  eng: new Set('the of and to in is that for with by be it was shall this or any not are from which at his'.split(' ')),
  fra: new Set('le la les de des du et un une est que qui dans pour par sur au aux en ce il ne pas je se'.split(' ')),
};

const commonWords = (words: readonly Word[], language: string): number =>
  words.filter(({ text }) => COMMON_WORDS[language]?.has(text.toLowerCase())).length;

/** A line with this many more common words of another language is read again in that one. */
const MIN_LEAD = 2;

/** A bullet is higher than a full stop, in ascents, as wide as it is high, and fills its box as a disc does. */
const BULLET = { height: 0.3, squareness: 0.25, fill: 0.74, confidence: 85 };

/** The networks write `@` or `e` for it. */
function isBullet({ ascent }: InkLine, { blobs: [blob, other] }: Word): boolean {
  if (!blob || other || heightOf(blob) < BULLET.height * ascent) return false;
  return Math.abs(widthOf(blob) / heightOf(blob) - 1) < BULLET.squareness && blob.area > BULLET.fill * areaOf(blob);
}

/** The model for most of the page: by the common words in a few lines, or else by how surely each reads them. */
function mainModel(read: Read, models: readonly string[], probed: readonly InkLine[]): string {
  if (models.length === 1) return models[0]!;
  const probe = (model: string): Word[] => probed.flatMap((line) => read(line, line.blobs, model));
  const words = probe(models[0]!);
  const named = best(models, (model) => commonWords(words, model))!;
  const isTold = commonWords(words, named) > 0 && models.every((model) => model in COMMON_WORDS);
  return isTold ? named : best(models, (model) => confidenceOf(probe(model)))!;
}

/** Reads every script other than Arabic, with whichever of the languages suits each line. */
export function createLatinReader(read: Read, languages: readonly string[], probed: readonly InkLine[]): ReadPart {
  const given = languages.filter((language) => language !== 'ara');
  // Arabic text needs a Latin model too, for its names and its Western digits.
  const models = given.length > 0 ? given : DEFAULT_LATIN;
  const main = probed.length > 0 ? mainModel(read, models, probed) : models.at(-1)!;
  const others = models.filter((model) => model !== main);
  return (line, blobs) => {
    const words = read(line, blobs, main);
    const truer = others.find((model) => commonWords(words, model) >= commonWords(words, main) + MIN_LEAD);
    if (truer) return read(line, blobs, truer);
    return words.flatMap((word) => {
      if (isBullet(line, word)) return toWord('•', BULLET.confidence, word.blobs);
      const label = rereadLabel(read, line, word, models);
      if (label) return label;
      if (word.confidence >= WEAK_WORD) return word;
      const opinions = others.map((model) => read(line, word.blobs, model));
      return opinions.find((opinion) => confidenceOf(opinion) >= WEAK_WORD) ?? word;
    });
  };
}
