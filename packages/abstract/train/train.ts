// npm run train -- ANSWERS RESULTS BASELINE: see "Training" in docs/abstract.md.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { keyOf, readBaseline } from '../../../apps/eval/src/baseline.ts';
import { CAPTIONED, exampleOf } from './examples.ts';
import { fitModel } from './fit.ts';

const [answers, results, baseline] = process.argv.slice(2);
if (!answers || !results || !baseline) throw new Error('Usage: npm run train -- ANSWERS RESULTS BASELINE');

const readJson = (folder: string, name: string) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
const tuning = new Set(readBaseline(baseline, 'cuad').flatMap(({ key, part }) => (part === 'tuning' ? key : [])));
const names = readdirSync(results)
  .map((file) => basename(file, '.json'))
  .filter((name) => tuning.has(keyOf(name)))
  .sort();
const examples = names.map((name) => exampleOf(readJson(results, name), readJson(answers, name).provisions));
const kinds = [...Object.keys(readJson(answers, names[0]!).provisions), ...CAPTIONED.keys()];
writeFileSync('src/provisions/model.json', `${JSON.stringify(fitModel(examples, kinds))}\n`);
console.log(`Trained on ${examples.length} contracts.`);
