import type { StoredModel } from './traineddata.ts';

/** An edge holds its letter, then these flags, then the number of the first edge that can follow it. */
const [LAST_OF_NODE, ENDS_WORD, FLAGS] = [1, 4, 8];

/** Whether a model's dictionary has a word as it is, or in lower case. */
export function createDictionary({ edges, names }: StoredModel['words']): (word: string) => boolean {
  const numbers = new Map(names.map((name, number) => [name, number]));
  const letters = 2 ** Math.ceil(Math.log2(names.length + 1));
  const has = (word: string): boolean => {
    let [edge, rest] = [0, 0];
    for (const [index, letter] of [...word].entries()) {
      if (index > 0 && edge === 0) return false;
      for (; ; edge++) {
        const record = edges.readUIntLE(8 * edge, 6);
        rest = Math.floor(record / letters);
        if (record % letters === numbers.get(letter)) break;
        if (rest & LAST_OF_NODE) return false;
      }
      edge = Math.floor(rest / FLAGS);
    }
    return (rest & ENDS_WORD) !== 0;
  };
  return (word) => has(word) || (/^\p{Lu}(\p{Ll}+|\p{Lu}+)$/u.test(word) && has(word.toLowerCase()));
}
