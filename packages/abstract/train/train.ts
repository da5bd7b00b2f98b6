// npm run train -- ANSWERS RESULTS BASELINE: see "Training" in docs/abstract.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CAPTIONED, exampleOf } from './examples.ts';
import { fitModel } from './fit.ts';

const [answers, results, baseline] = process.argv.slice(2);
if (!answers || !results || !baseline) throw new Error('Usage: npm run train -- ANSWERS RESULTS BASELINE');

const readJson = (folder: string, name: string) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
const rows: { name: string; part: string }[] = readFileSync(baseline, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const names = rows.filter(({ part }) => part === 'tuning').map(({ name }) => name);
const examples = names.map((name) => exampleOf(readJson(results, name), readJson(answers, name).provisions));
const kinds = [...Object.keys(readJson(answers, names[0]!).provisions), ...CAPTIONED.keys()];
writeFileSync('src/provisions/model.json', `${JSON.stringify(fitModel(examples, kinds))}\n`);
console.log(`Trained on ${examples.length} contracts.`);
