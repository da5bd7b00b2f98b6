// Makes data/ar.json from text files whose lines each start with a word. `npm run arabic -- FILE...`
import { readFileSync, writeFileSync } from 'node:fs';
import { plainArabic } from '../src/arabic.ts';
import { makeFilter } from '../src/filter.ts';

const words = process.argv
  .slice(2)
  .flatMap((file) => readFileSync(file, 'utf8').match(/^\S+/gm) ?? [])
  .map(plainArabic)
  .filter((word) => /^[\u0621-\u064a]{2,}$/.test(word));
if (words.length === 0) throw new Error('Name the word lists that NOTICE credits.');
const content = `${JSON.stringify({ words: makeFilter(new Set(words)) }, null, 2)}\n`;
writeFileSync(new URL('../data/ar.json', import.meta.url), content);
