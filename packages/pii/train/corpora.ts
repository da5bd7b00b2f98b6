// The open texts that the tagger learns from. In a marked sentence each person's name stands between ⟦ and ⟧.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TaggerLanguage } from '../src/names/tagger/tagger.ts';
import { dataFolder } from './files.ts';

const LABELLED: Record<TaggerLanguage, string[]> = {
  english: ['uner-ewt', 'wikigold', 'gum', 'judgments'],
  french: ['winer', 'europeana', 'newseye'],
  arabic: ['anercorp', 'wojood'],
};

/** Words side by side that have one tag: PER, ORG, LOC or O. */
interface Phrase {
  text: string;
  tag: string;
}

function phrasesOf(sentence: string): Phrase[] {
  const phrases: Phrase[] = [];
  for (const [text = '', label = 'O'] of sentence.split('\n').map((line) => line.split('\t'))) {
    const last = phrases.at(-1);
    if (label.startsWith('I-') && last?.tag === label.slice(2)) last.text += ` ${text}`;
    else phrases.push({ text, tag: label.replace(/^[BI]-/, '') });
  }
  return phrases;
}

const labelled = (language: TaggerLanguage): Phrase[][] =>
  LABELLED[language]
    .flatMap((set) => readFileSync(join(dataFolder(), `${language}-${set}.tsv`), 'utf8').split('\n\n'))
    .map(phrasesOf);

/** The words that were labelled with a tag by themselves. */
export const labelledWords = (language: TaggerLanguage, tag: string): string[] =>
  labelled(language).flatMap((phrases) =>
    phrases.filter((phrase) => phrase.tag === tag && !phrase.text.includes(' ')).map(({ text }) => text),
  );

export const markedSentences = (language: TaggerLanguage): string[] =>
  labelled(language).map((phrases) =>
    phrases
      .map(({ text, tag }) => (tag === 'PER' ? `⟦${text}⟧` : text))
      .join(' ')
      .replace(/(?<=\b(?:\p{Lu}|Mr|Mrs|Dr|MM)) \.| (?=['’])/gu, (gap) => gap.trim())
      .replace(/(?<=\b(?:[cdjlmnst]|qu)['’]) /gi, ''),
  );

/** Contracts or statutes, which are full of capitals and odd words and name almost nobody. */
export function legalText(language: TaggerLanguage): string {
  const folder = join(dataFolder(), 'legal', language);
  return readdirSync(folder)
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n\n');
}
