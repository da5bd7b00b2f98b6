import type { TextRange } from '@pdfx/core';
import { isLower, isUpper, LETTER, matchAt, skipSpace, trimEnd, type Vocabulary, WORD_START } from '@pdfx/languages';
import { type Line, rangeOf } from '../lines.ts';

/** A term at the place that defines it. */
export interface Term {
  range: TextRange;
  /** Its extent with its quotes, and with any terms that are defined in the same breath. */
  from: number;
  to: number;
  /** Whether its meaning follows it, as with "means", or comes before it, as with (the "Buyer"). */
  meaning: 'follows' | 'precedes';
}

/** Characters in the longest term. */
export const MAX_TERM_LENGTH = 90;
/** Characters before a term in which its opening parenthesis or naming phrase may stand. */
const LOOK_BACK = 320;

const INSIDE = `[^"“”«»\\t\\n]{1,${MAX_TERM_LENGTH}}`;
const QUOTED = new RegExp(
  [
    // In parentheses, typists and OCR mix single and double quotes.
    `(?<=\\(|\\(the )["“”‘'] ?([A-Z][^"“”‘’'()\\t\\n]{1,${MAX_TERM_LENGTH}})["“”’'](?=\\))`,
    // A straight quote opens only before a word, so that the text between two terms is not taken for one.
    `(?:[“«„]|(?<![${LETTER}\\d.,])["”](?=[^\\s),.;]))(${INSIDE})(?:[”»"]|“(?![${LETTER}]))`,
    `(?<![^\\s([])['‘]([${LETTER}](?:[^'‘’"“”\\t\\n]|['’](?=[${LETTER}])){1,${MAX_TERM_LENGTH}})['’](?![${LETTER}])`,
  ].join('|'),
  'y',
);
const QUOTE = /["“”«„‘']/g;

/** American usage puts the sentence's comma or stop inside the quotes. */
const INNER_PUNCTUATION = /(?:[,;:]|(?<!\.\w|Inc|Ltd)\.)$/;

const compile = (vocabulary: Vocabulary) => {
  const verb = `(?:${vocabulary.any('auxiliaries')} )*${vocabulary.any('definingVerbs', 'looseDefiningVerbs')}`;
  return {
    joint: new RegExp(`^[,;/]? ?(?:${vocabulary.any('conjunctions')} ?)?(?:${vocabulary.any('termLeads')} ?)?$`, 'i'),
    verb: new RegExp(`[\\s,:]*${verb}`, 'iy'),
    /** "Affiliate" of any person means... */
    qualifiedVerb: new RegExp(`[^.;:"“«]{1,140}?[ ,]${verb}`, 'iy'),
    lead: new RegExp(`(?:[(,;:،]|${WORD_START}${vocabulary.any('termLeads')}) ?$`, 'i'),
    plain: new RegExp(`\\((?:${vocabulary.any('termLeads')},? ?)+$`),
    naming: new RegExp(`${WORD_START}${vocabulary.any('namingPhrases')}[^.;"“”«»()]{0,60}$`, 'i'),
    /** A term in lower case must follow straight on the naming words. */
    closeNaming: new RegExp(
      `${WORD_START}${vocabulary.any('shortNameCues')}[^.;"“”«»()]{0,40}$|${WORD_START}${vocabulary.any('namingPhrases')}(?: ${vocabulary.any('termLeads', 'minorWords')}){1,3} ?$`,
      'i',
    ),
    mention: new RegExp(`${WORD_START}${vocabulary.any('mentionCues')},?[^,;"“«]{0,24}$`, 'i'),
    /** «terme», then its meaning, or "term" is... */
    setOff: new RegExp(`\\s?[,:،]\\s|\\s?:$| [–—-] | ${vocabulary.any('verbs')}`, 'y'),
    closes: new RegExp(`\\s?[),;،]|\\s${vocabulary.any('conjunctions', 'termLeads')}`, 'iy'),
    defines: new RegExp(`${WORD_START}${vocabulary.any('definingLeads')} ?$`, 'i'),
    introduces: new RegExp(`${WORD_START}${vocabulary.any('termWords')},? ?$`, 'i'),
    article: new RegExp(`${vocabulary.any('articles')} ?(?=[A-ZÀ-Ý])`, 'y'),
  };
};

interface Chain {
  from: number;
  to: number;
  ranges: TextRange[];
}

/** Quoted phrases, with those that only a comma or an "or" parts taken together. */
function chainsOf(line: Line, vocabulary: Vocabulary): Chain[] {
  const text = line.source.text.slice(line.start, line.paragraphEnd);
  const chains: Chain[] = [];
  for (let quote = matchAt(QUOTE, text, 0); quote; quote = QUOTE.exec(text)) {
    const match = matchAt(QUOTED, text, quote.index);
    if (!match) continue;
    QUOTE.lastIndex = QUOTED.lastIndex;
    const { joint, article } = vocabulary.compiled(compile);
    const to = match.index + match[0].length;
    const inside = match[1] ?? match[2] ?? match[3]!;
    let start = skipSpace(text, to - 1 - inside.length);
    start += matchAt(article, text, start)?.[0].length ?? 0;
    let end = trimEnd(text, start, to - 1);
    if (INNER_PUNCTUATION.test(text.slice(Math.max(start, end - 4), end))) end--;
    if (end <= start) continue;
    const range = rangeOf(line, line.start + start, line.start + end);
    const last = chains.at(-1);
    const gap = last ? line.start + match.index - last.to : Infinity;
    if (last && gap < 16 && joint.test(text.slice(match.index - gap, match.index))) {
      last.to = line.start + to;
      last.ranges.push(range);
    } else chains.push({ from: line.start + match.index, to: line.start + to, ranges: [range] });
  }
  return chains;
}

/** The offset of the parenthesis that is open at the end of a text, or -1. */
export function openParenthesis(text: string): number {
  let depth = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    if (text[at] === ')') depth++;
    else if (text[at] === '(' && depth-- === 0) return at;
  }
  return -1;
}

/** The last characters before a term, within its paragraph. */
const before = ({ source, start }: Line, from: number, length: number): string =>
  source.text.slice(Math.max(start, from - length), from);

/** (the "Buyer"), (each, a "Party" and together...). A term in lower case needs the plainest of these forms. */
function isInParentheses(line: Line, { from, to }: Chain, isCapital: boolean, vocabulary: Vocabulary): boolean {
  const { lead, closes } = vocabulary.compiled(compile);
  const { text } = line.source;
  const near = before(line, from, 20);
  if (!isCapital) return text[to] === ')' && vocabulary.compiled(compile).plain.test(near);
  if (/\((?:the | )?$/.test(near)) return true;
  const isClosed = /[,;]/.test(text[to - 2]!) || matchAt(closes, text, to) !== null;
  return isClosed && openParenthesis(before(line, from, LOOK_BACK)) >= 0 && lead.test(near);
}

/** "Affiliate" of any person means..., or: The "Term" runs... */
function opensDefinition(line: Line, { from, to }: Chain, vocabulary: Vocabulary): boolean {
  const { qualifiedVerb, introduces } = vocabulary.compiled(compile);
  const { text } = line.source;
  const near = before(line, from, 24);
  if (/(?:^|\. )The $/.test(near) && isLower(text[to + 1])) return true;
  const opensSentence = /(?:[.;:]|^)\s?(?:An? )?$/.test(near) || introduces.test(near);
  return opensSentence && matchAt(qualifiedVerb, text, to) !== null;
}

function meaningOf(line: Line, chain: Chain, opensEntry: boolean, vocabulary: Vocabulary): Term['meaning'] | undefined {
  const { verb, naming, mention, closeNaming, defines, setOff } = vocabulary.compiled(compile);
  const { text } = line.source;
  const { from, to, ranges } = chain;
  const words = text.slice(ranges[0]!.start, ranges[0]!.end).split(' ');
  // "a Project" is as much a term as "Project".
  const isCapital = !isLower(words[0]![0]) || (vocabulary.has('termLeads', words[0]!) && isUpper(words[1]?.[0]));
  if (opensEntry && ((isCapital && to < line.paragraphEnd) || matchAt(setOff, text, to))) return 'follows';
  if (!opensEntry && mention.test(before(line, from, 48))) return undefined;
  if (matchAt(verb, text, to)) return 'follows';
  if (isInParentheses(line, chain, isCapital, vocabulary)) return 'precedes';
  if (defines.test(before(line, from, 32)) || (isCapital && opensDefinition(line, chain, vocabulary))) return 'follows';
  return (isCapital ? naming : closeNaming).test(before(line, from, 90)) ? 'precedes' : undefined;
}

/** The quoted terms that a paragraph defines. `isEntry` tells whether an offset starts a clause's or a line's text. */
export function quotedTerms(line: Line, isEntry: (at: number) => boolean, vocabulary: Vocabulary): Term[] {
  const terms: Term[] = [];
  for (const chain of chainsOf(line, vocabulary)) {
    const { from, to, ranges } = chain;
    const last = terms.at(-1);
    // ...together as the "Parties" and each as a "Party".
    const goesOn =
      last?.meaning === 'precedes' &&
      from - last.to < 48 &&
      /^[^.()]*\b(?:as|each|an?|the),? $/.test(line.source.text.slice(last.to, from));
    const meaning =
      meaningOf(line, chain, isEntry(from), vocabulary) ??
      (goesOn && !isLower(line.source.text[ranges[0]!.start]) ? 'precedes' : undefined);
    if (meaning) for (const range of ranges) terms.push({ range, from, to, meaning });
  }
  return terms;
}
