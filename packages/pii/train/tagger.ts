// Trains the name taggers into data/. `npm run train -- FOLDER [LANGUAGE...]`; docs/names.md says what the folder holds.
import { readFileSync } from 'node:fs';
import { has, Is, remembering } from '../src/names/lexicon.ts';
import { lexiconOf } from '../src/names/reader.ts';
import { FEATURES_VERSION, featuresOf, HIDDEN } from '../src/names/tagger/features.ts';
import { TAGGERS, type TaggerLanguage } from '../src/names/tagger/tagger.ts';
import { type Traits, traitsOf } from '../src/names/tagger/traits.ts';
import { type Run, runsAt, type Source, tokensOf } from '../src/names/tokens.ts';
import { plain } from '../src/text/view.ts';
import { legalText, markedSentences } from './corpora.ts';
import { writeData } from './files.ts';
import { fillersOf } from './fillers.ts';
import { type Example, fit } from './fit.ts';
import { type Fillers, sentencesOf } from './patterns.ts';
import { type Random, seededRandom } from './random.ts';

type LookUp = Source['lookUp'];

/** How often each pattern is filled in. */
const FILLINGS = 250;
/** How often each paragraph of prose/, which is model-written, is told with other names. */
const RETELLINGS = 30;
/** The shares of words that are shown as if never seen before, and as if missing from the lists. */
const [UNSEEN, UNLISTED] = [0.35, 0.12];
/** The share of sentences that are shown in capitals. */
const IN_CAPITALS = 0.02;
/** A contract repeats its terms and parties without end: so many runs with the same words teach enough. */
const MAX_REPEATS = 2;
const NAME = /⟦[^⟧]*⟧/g;

function runsOf(text: string, lookUp: LookUp): Run[] {
  const seeds = [...text.matchAll(/\p{L}+/gu)].map(({ index }) => index);
  return runsAt({ text, taken: new Uint8Array(text.length), lookUp }, seeds);
}

const exampleOf = (run: Run, inName: boolean[]): Example => ({
  features: inName.map((_, at) => Int32Array.from(featuresOf(run, run.from + at))),
  inName,
});

/** A word as it would look if it had never been met, or if the lists lacked it, as they lack many. */
function disguised(word: Traits, isName: boolean, random: Random): Traits {
  if (!has(word, Is.Capitalised | Is.Arabic) || has(word, Is.Grammar | Is.Particle | Is.Initial)) return word;
  const lost = isName
    ? Is.Given | Is.Surname
    : has(word, Is.Arabic)
      ? Is.Ordinary | Is.Frequent | Is.General | Is.Place
      : Is.Place;
  if (!has(word, Is.Everyday) && random.chance(UNLISTED))
    return { ...traitsOf({ ...word, flags: word.flags & ~lost }), id: HIDDEN };
  return random.chance(UNSEEN) ? { ...word, id: HIDDEN } : word;
}

function examplesOf(marked: string, lookUp: LookUp, random: Random): Example[] {
  const view = plain(random.chance(IN_CAPITALS) ? marked.toUpperCase() : marked);
  const isMarked = view.replace(/⟦([^⟧]*)⟧|[^⟦]+/g, (all, name?: string) =>
    name === undefined ? ' '.repeat(all.length) : 'x'.repeat(name.length),
  );
  const runs = runsOf(view.replace(/[⟦⟧]/g, ''), lookUp);
  const labels = runs.map((run) =>
    // Some sets count a title as part of the name.
    tokensOf(run).map(
      ({ start, end, word }) =>
        isMarked[end - 1] === 'x' && !(has(word, Is.Title) && isMarked[start - 1] !== 'x' && isMarked[end] === 'x'),
    ),
  );
  runs.forEach((run, index) => {
    for (const [at, token] of tokensOf(run).entries()) token.word = disguised(token.word, labels[index]![at]!, random);
  });
  return runs.map((run, index) => exampleOf(run, labels[index]!));
}

/** Unlabelled text does name a few people. Runs that look as if they might are left out, and the rest name nobody. */
function mayNameSomeone(run: Run): boolean {
  const words = run.tokens.slice(Math.max(0, run.from - 1), run.to).map(({ word }) => word);
  if (has(words.at(-1)!, Is.Arabic))
    return words.some((word) => has(word, Is.Given) && !has(word, Is.General | Is.Grammar));
  if (has(words.at(-1)!, Is.LegalForm | Is.Institution)) return false;
  const isNameLike = (word: Traits): boolean =>
    has(word, Is.Given | Is.BorneBySeveral) && !has(word, Is.Frequent | Is.Place);
  return words.some((word) => has(word, Is.Capitalised) && (has(word, Is.Title | Is.Initial) || isNameLike(word)));
}

function negativeExamples(text: string, lookUp: LookUp): Example[] {
  const repeats = new Map<string, number>();
  return runsOf(plain(text), lookUp).flatMap((run) => {
    const tokens = tokensOf(run);
    const key = tokens.map(({ word }) => word.text).join(' ');
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
    return repeats.get(key)! > MAX_REPEATS || mayNameSomeone(run)
      ? []
      : exampleOf(
          run,
          tokens.map(() => false),
        );
  });
}

function otherName(name: string, fillers: Fillers, random: Random): string {
  const other = fillers[name.includes(' ') ? 'full' : random.pick(['given', 'surname'])]!();
  return /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u.test(name) ? other.toUpperCase() : other;
}

async function train(language: TaggerLanguage): Promise<void> {
  const random = seededRandom();
  const lexicon = await lexiconOf({ french: language === 'french', arabic: language === 'arabic' });
  const lookUp = remembering((written) => traitsOf(lexicon(written)));
  const fillers = fillersOf(language, random);
  const labelled = markedSentences(language);
  const prose = readFileSync(new URL(`prose/${language}.txt`, import.meta.url), 'utf8').split('\n');
  const renamed = [
    ...labelled.filter((sentence) => sentence.includes('⟦')),
    ...Array(RETELLINGS).fill(prose).flat(),
  ].map((sentence: string) => sentence.replace(NAME, (name) => otherName(name, fillers, random)));
  const made = sentencesOf(language, fillers, FILLINGS, random).map((sentence) =>
    sentence.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()),
  );
  const positive = [...labelled, ...prose, ...renamed, ...made].flatMap((sentence) =>
    examplesOf(sentence, lookUp, random),
  );
  const negative = negativeExamples(legalText(language), lookUp);
  const weights = fit([...positive, ...negative], random);
  writeData(`${language}-weights`, {
    version: FEATURES_VERSION,
    weights: Buffer.from(weights.buffer).toString('base64'),
  });
  console.log(`${language}: ${positive.length} labelled runs, and ${negative.length} from contracts and statutes`);
}

const asked = process.argv.slice(3);
for (const language of Object.keys(TAGGERS) as TaggerLanguage[]) {
  if (asked.length === 0 || asked.includes(language)) await train(language);
}
