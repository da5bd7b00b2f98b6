import { gather } from '@pdfx/core/internal';
import type { Span } from '../types.ts';
import { companiesIn } from './companies.ts';
import { companyNames } from './company-names.ts';
import { decide, type Tagged } from './decide.ts';
import { NOBODY, namedIn } from './evidence/named.ts';
import { usageOf } from './evidence/usage.ts';
import { has, Is } from './lexicon.ts';
import type { NameSearch, Names } from './name.ts';
import { nameOf, type Person, partsOf, withInvertedJoined } from './people.ts';
import { type Reader, readerOf } from './reader.ts';
import { candidatesOf, isSeed, readsAsContract } from './seeds.ts';
import { nameInSmallLetters } from './small-letters.ts';
import { TAGGERS, type Tagger, type TaggerLanguage } from './tagger/tagger.ts';
import { type Run, runsAt, type Source } from './tokens.ts';

const startOf = ({ tokens, from }: Run): number => tokens[from]!.start;

async function tag(runs: readonly Run[], reader: Reader): Promise<Tagged[]> {
  const taggers: Partial<Record<TaggerLanguage, Tagger>> = {};
  const tagged: Tagged[] = [];
  for (const run of runs) {
    const language = reader.languageOf(run);
    taggers[language] ??= await TAGGERS[language]();
    tagged.push({ run, scores: taggers[language](run) });
  }
  return tagged;
}

/** Someone who was found in another way. Their ordinary words are no evidence: a column of names may hold anything. */
function knownPerson({ text, lookUp }: Source, { start, end }: Span): Person {
  const tokens = [...text.slice(start, end).matchAll(/[^\s,.']+/g)].map(({ index, 0: written }) => ({
    start: start + index,
    end: start + index + written.length,
    word: lookUp(written),
  }));
  return {
    tokens,
    sure: tokens.filter(({ word }) => !has(word, Is.Ordinary) || has(word, Is.Given | Is.BorneBySeveral)),
  };
}

/**
 * The tagger scores each word by its sentence, and the rules and the document add their evidence. The names that are
 * then beyond doubt are evidence too, so the decision is made a second time.
 */
export async function findNames(search: NameSearch): Promise<Names> {
  const { text, taken, leads } = search;
  const reader = await readerOf(text);
  const source = { text, taken, lookUp: reader.lookUp };
  const isContract = readsAsContract(search);
  const candidates = [...candidatesOf(source)];
  const seeds = new Map(candidates.filter(([word]) => isSeed(search, isContract, word)));
  const runs = runsAt(source, [...gather([...seeds.values()], (offsets) => offsets), ...leads.keys()]);
  const tagged = await tag(runs, reader);
  const companies = gather(runs, companiesIn);
  const usage = usageOf(search, isContract, seeds, companies);

  const known = search.known.map((span) => knownPerson(source, span));
  const small = gather([...leads], ([start, lead]) => nameInSmallLetters(source, start, lead) ?? []);
  const named = namedIn(text, [...known, ...small, ...gather(tagged, (run) => decide(search, usage, NOBODY, run))]);

  const read = new Set(runs.map(startOf));
  const unread = gather(candidates, ([word, offsets]) =>
    named.words.has(word.key) && !seeds.has(word) ? offsets : [],
  );
  const more = await tag(
    runsAt(source, unread).filter((run) => !read.has(startOf(run))),
    reader,
  );
  const inOrder = [...tagged, ...more].sort((a, b) => startOf(a.run) - startOf(b.run));
  const people = gather(inOrder, (run) => decide(search, usage, named, run));
  return {
    people: [
      ...search.known.map(({ start, end }, at) => ({
        start,
        end,
        parts: partsOf(known[at]!),
        isDoubtful: known[at]!.sure.length === 0,
      })),
      ...[...small, ...withInvertedJoined(text, people)].map(nameOf),
    ],
    companies: search.wantsCompanies ? companyNames(search, companies, reader) : [],
  };
}
