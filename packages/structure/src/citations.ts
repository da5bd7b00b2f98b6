/** Names each clause as its document does. */
import { type Citation, fold, isLower, matchesOf, romanValue, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Node } from './clauses/model.ts';
import { baseOf } from './clauses/tree.ts';
import type { Flow } from './flows.ts';
import type { Genre } from './genre.ts';
import { paragraphText } from './lines.ts';

/** The word with which a cross-reference points to a clause, as printed. */
export interface Usage {
  word: string;
  target: Node;
}

/** A language's words for citations, with the English ones for any that it lacks. */
export function citationWords(language: string | undefined, vocabulary: Vocabulary): Required<Citation> {
  const tables = vocabulary.languages.filter(({ code }) => code === language);
  return Object.assign({}, ...[vocabulary.languages[0]!, ...tables].map(({ citation }) => citation));
}

/** The whole, singular word of the language for "SEC.", "subsections" or "للمادة". */
function fullWord(printed: string, language: string, vocabulary: Vocabulary): string | undefined {
  const stem = fold(printed)
    .replace(/^sub-?|s?\.?$/g, '')
    .replace(/^§+/, '§')
    .replace(/^(?:ال|لل)/, '');
  const tables = vocabulary.languages.toSorted((a, b) => Number(b.code === language) - Number(a.code === language));
  const words = tables
    .flatMap(({ clauseWords = [], rareClauseWords = [], divisionWords = [] }) => [
      ...clauseWords,
      ...rareClauseWords,
      ...divisionWords,
    ])
    .filter((word) => !word.endsWith('.'));
  const find = (test: (word: string) => boolean): string | undefined => words.find((word) => test(fold(word)));
  return find((word) => word === `ال${stem}`) ?? find((word) => word === stem) ?? find((word) => word.startsWith(stem));
}

const capitalised = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

const INSERTIONS = ['bis', 'ter', 'quater'];

/** The number as it is printed, but in ASCII digits where it is in words or in another script's. */
function numeralOf({ reading, candidate: { marker }, clause }: Node, vocabulary: Vocabulary): string {
  const printed = marker.line.source.text.slice(marker.start, marker.end);
  const roman = /(?:^|\s)([IVXLC]+)(?![a-zA-Z])/.exec(printed)?.[1];
  if (roman && reading.series === '1' && romanValue(roman) === reading.parts[0])
    return reading.text.replace(/^\d+/, roman).replace(/(?<=[IVXLC])(?=[a-z])/, ' ');
  const insertions = vocabulary.languages.find(({ code }) => code === clause.language)?.insertions ?? {};
  const ownWord = (latin: string): string =>
    Object.keys(insertions).find((word) => insertions[word] === INSERTIONS.indexOf(latin) + 1) ?? latin;
  return reading.text
    .replace(/^([LRD])(?=\d)/, '$1. ')
    .replace(/(?<=\d)([a-z]{3,})(\d*)/, (_, latin: string, count: string) => ` ${ownWord(latin)} ${count}`.trimEnd());
}

/** Counts words, and tells the most common. */
class Votes {
  readonly #counts = new Map<string, Map<string, number>>();

  add(kind: string, word: string | undefined): void {
    const counts = this.#counts.get(kind) ?? new Map<string, number>();
    if (word) this.#counts.set(kind, counts.set(word, (counts.get(word) ?? 0) + 1));
  }

  winner(kind: string): string | undefined {
    return [...(this.#counts.get(kind) ?? [])].sort((a, b) => b[1] - a[1])[0]?.[0];
  }
}

/** Drafters often have one word for whole numbers and one for dotted ones, and others again in the schedules. */
const kindOf = ({ zone, reading }: Node, isDotted = reading.depth > 1): string =>
  `${zone.schedule === undefined ? zone.from : 'schedule'} ${isDotted}`;

const compile = (vocabulary: Vocabulary): RegExp =>
  new RegExp(`${WORD_START}${vocabulary.any('thisWords')} (${vocabulary.any('clauseWords')})`, 'gi');

/** Gives the word for a clause whose label has none: that of its like, of the references to them, or of "this Section". */
function habitOf(
  { lines, vocabulary }: Flow,
  nodes: readonly Node[],
  usages: readonly Usage[],
  wordOf: (printed: string) => string | undefined,
): (node: Node) => string | undefined {
  const [labels, references] = [new Votes(), new Votes()];
  for (const node of nodes)
    if (node.candidate.marker.role === 'clause' && node.candidate.marker.word)
      labels.add(kindOf(node), wordOf(node.candidate.marker.word));
  for (const { word, target } of usages) {
    let head = target;
    while (baseOf(head) && baseOf(head)!.candidate.marker.role !== 'part') head = baseOf(head)!;
    references.add(kindOf(head), wordOf(word));
    references.add('any', wordOf(word));
  }
  for (const line of usages.length === 0 ? lines : []) {
    if (!line.opens) continue;
    for (const [, word] of matchesOf(vocabulary.compiled(compile), paragraphText(line, Infinity)))
      references.add('any', wordOf(word!));
  }
  return (node) => {
    const [own, other] = [kindOf(node), kindOf(node, node.reading.depth === 1)];
    return (
      labels.winner(own) ??
      references.winner(own) ??
      references.winner(other) ??
      references.winner('any') ??
      labels.winner(other)
    );
  };
}

/** Sets each clause's `citedAs`. `nodes` are in reading order, and have their language. */
export function nameAsCited(flow: Flow, nodes: readonly Node[], usages: readonly Usage[], genre: Genre): void {
  const { language, vocabulary } = flow;
  const words = citationWords(language, vocabulary);
  const known = new Map<string, string | undefined>();
  const wordOf = (printed: string): string | undefined => {
    if (!known.has(printed)) {
      const word = fullWord(printed, language, vocabulary);
      known.set(printed, word && (word === words.paragraph && isLower(printed[0]) ? word : capitalised(word)));
    }
    return known.get(printed);
  };
  const habit = genre === 'judgment' ? () => words.paragraph : habitOf(flow, nodes, usages, wordOf);
  for (const node of nodes) {
    const { clause, reading, candidate } = node;
    const { word, role } = candidate.marker;
    const base = baseOf(node);
    if (base && !word && base.candidate.marker.role !== 'part') {
      clause.citedAs = `${base.clause.citedAs}(${reading.text})`;
      continue;
    }
    const name = word ? wordOf(capitalised(word)) : role === 'part' ? words.part : habit(node);
    const numeral = !base && clause.path.startsWith('(') ? clause.path : numeralOf(node, vocabulary);
    clause.citedAs = `${base ? `${base.clause.citedAs}${words.comma} ` : ''}${name ?? words.clause} ${numeral}`;
  }
}
