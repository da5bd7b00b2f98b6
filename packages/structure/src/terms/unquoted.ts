import { isAllCaps, isLower, isRightToLeft, matchAt, readLabel, skip, trimEnd, type Vocabulary } from '@pdfx/languages';
import { emphasisEnd } from '../clauses/captions.ts';
import { isBold, type Line, lengthOfParagraph, rangeOf, textOf } from '../lines.ts';
import { shapeOf } from '../titles.ts';
import { MAX_TERM_LENGTH, type Term } from './quoted.ts';

const compile = (vocabulary: Vocabulary) => ({
  verb: new RegExp(
    `[\\s,:–—-]? (?:${vocabulary.any('auxiliaries')} )?(${vocabulary.any('definingVerbs', 'looseDefiningVerbs')})`,
    'i',
  ),
  joint: new RegExp(`,? ${vocabulary.any('conjunctions')} |, `, 'i'),
  afterTerms: new RegExp(` ?:| (?:${vocabulary.any('auxiliaries')} )*${vocabulary.any('definingVerbs')}`, 'i'),
  party: new RegExp(`${vocabulary.any('partyLabels')} ?: ?\\S`, 'iy'),
  plainVerb: new RegExp(`^${vocabulary.any('definingVerbs')}`, 'i'),
  /** (hereinafter the Buyer), ci-après le Client. */
  named: new RegExp(
    `${vocabulary.any('shortNameCues')}(?:,? ${vocabulary.any('namingPhrases', 'termLeads')}){0,5} ?([^\\s"“«().,;:،][^"“«().,;:،]{1,40})(?=[),.;،]|$)`,
    'gi',
  ),
});

/** A number, a term and its meaning. */
const MAX_GLOSSARY_COLUMNS = 3;
const MAX_GLOSSARY_CELLS = 3000;
/** Outside a glossary, a term without quotes starts with a capital or is in a script that has none. */
const MAY_BE_TERM = /[A-Z\u00c0-\u00de\u0100-\u1fff]/y;
const PUNCTUATION = /[.;:,"“”«»]/;
const BEFORE_COLON = new RegExp(`([^.;:,،"“”«»]{2,${MAX_TERM_LENGTH}}?)(?: ?:| [-–—])(?= ?\\S|$)`, 'y');

const termOf = (line: Line, from: number, to: number, meaning: Term['meaning']): Term => ({
  range: rangeOf(line, from, trimEnd(line.source.text, from, to)),
  from,
  to,
  meaning,
});

/** Whether the words at `start` can be a term. In lower case, only if something else sets them off. */
function isTerm(line: Line, start: number, words: string, isSetOff: boolean, vocabulary: Vocabulary): boolean {
  const end = start + words.length;
  if (words === '' || end > line.paragraphEnd || /^["“«‘'(\d]/.test(words)) return false;
  const emphasis = emphasisEnd(line, start);
  if (emphasis >= end && emphasis <= end + 2) return true;
  const shape = shapeOf(words, vocabulary);
  const opensWithMinor = !isAllCaps(words) && vocabulary.has('minorWords', words.split(' ')[0]!);
  return !opensWithMinor && (shape === 'title' || (shape === 'phrase' && isSetOff));
}

/** "Business Day means...", at `start`. */
export function termBeforeVerb(
  line: Line,
  start: number,
  inGlossary: boolean,
  vocabulary: Vocabulary,
): Term | undefined {
  const { verb, plainVerb } = vocabulary.compiled(compile);
  if (!inGlossary && skip(MAY_BE_TERM, line.source.text, start) === start) return undefined;
  const head = line.source.text.slice(start, start + MAX_TERM_LENGTH + 40);
  const match = verb.exec(head);
  const words = match ? head.slice(0, match.index).trimEnd() : '';
  if (!match || words.length > MAX_TERM_LENGTH || PUNCTUATION.test(words)) return undefined;
  const isPlain = plainVerb.test(match[1]!);
  if (!(inGlossary || isPlain) || !isTerm(line, start, words, inGlossary && isPlain, vocabulary)) return undefined;
  return termOf(line, start, start + words.length, 'follows');
}

/** "Party A: Name" defines Party A. */
export const namesParty = (line: Line, start: number, vocabulary: Vocabulary): boolean =>
  matchAt(vocabulary.compiled(compile).party, line.source.text, start) !== null;

/** The cell before the last of a row holds a term, and the last its meaning. */
function isTermCell({ source: { table }, paragraphEnd }: Line): boolean {
  if (!table || table.columns > MAX_GLOSSARY_COLUMNS || table.cells.length > MAX_GLOSSARY_CELLS) return false;
  const cell = table.cells.find(({ end }) => end >= paragraphEnd);
  return cell?.column === table.columns - 2;
}

/** Bold words that a sentence in lower case goes on from. */
function emphasised(line: Line, start: number): string | undefined {
  const { text } = line.source;
  const end = emphasisEnd(line, start);
  const isLead = end > start && end - start <= MAX_TERM_LENGTH && end < line.paragraphEnd && isLower(text[end + 1]);
  return isLead && !PUNCTUATION.test(text.slice(start, end)) ? text.slice(start, end) : undefined;
}

/** Words in a term that stands on a line of its own. */
const MAX_LONE_WORDS = 5;

/** A term with its meaning below. In a script with capitals it is bold, and its meaning starts in lower case as no text under a heading does. */
function aloneOnLine(lines: readonly Line[], index: number, start: number): string | undefined {
  const [line, below] = [lines[index]!, lines[index + 1]];
  if (!line.opens || start !== line.start || line.end !== line.paragraphEnd || !below || isBold(below))
    return undefined;
  // OCR makes a comma or a semicolon of the colon.
  const words = isBold(line) ? textOf(line).replace(/ ?[:،؛]$/, '') : textOf(line);
  if (words.split(' ').length > MAX_LONE_WORDS || PUNCTUATION.test(words) || /[،؛]/.test(words)) return undefined;
  if (!isRightToLeft(words)) return isBold(line) && isLower(below.source.text[below.start]) ? words : undefined;
  const isBetweenSentences = [lines[index - 1] ?? below, below].every(({ source, paragraphEnd }) =>
    '.:'.includes(source.text[paragraphEnd - 1]!),
  );
  return isBold(line) || isBetweenSentences ? words : undefined;
}

/** A term that opens an entry of a glossary: in bold, before a colon, or on a line or in a cell of its own. */
export function glossaryTerm(
  lines: readonly Line[],
  index: number,
  start: number,
  vocabulary: Vocabulary,
): Term | undefined {
  const line = lines[index]!;
  const { text } = line.source;
  const inCell = lengthOfParagraph(line) <= MAX_TERM_LENGTH && isTermCell(line);
  const words = inCell
    ? text.slice(start, line.paragraphEnd).replace(/ ?:$/, '')
    : (matchAt(BEFORE_COLON, text, start)?.[1] ?? emphasised(line, start) ?? aloneOnLine(lines, index, start));
  if (
    !words ||
    vocabulary.has('glossaryHeads', words) ||
    readLabel(words, vocabulary)?.word ||
    !isTerm(line, start, words, true, vocabulary)
  )
    return undefined;
  return termOf(line, start, start + words.length, 'follows');
}

/** Short names that a paragraph gives without quotes. */
export function shortNames(line: Line, vocabulary: Vocabulary): Term[] {
  const { named } = vocabulary.compiled(compile);
  const text = line.source.text.slice(line.start, line.paragraphEnd);
  const terms: Term[] = [];
  named.lastIndex = 0;
  for (let match = named.exec(text); match; match = named.exec(text)) {
    // Arabic joins its "as" to the name.
    const name = match[1]!.replace(/^ب(?=ال)/, '');
    const to = line.start + named.lastIndex;
    const isName = isRightToLeft(name)
      ? name.split(' ').length <= 3 && (line.source.text[to] === ')' || name !== match[1])
      : !isLower(name[0]) && !isAllCaps(match[0]) && shapeOf(name, vocabulary) === 'title';
    if (isName) terms.push(termOf(line, to - name.length, to, 'precedes'));
  }
  return terms;
}

const QUOTED_ENTRY = new RegExp(
  `\\[?(?:An? |The )?(?:["“«][^"“”«»]{1,${MAX_TERM_LENGTH}}["”»]|['‘][^'‘’]{1,${MAX_TERM_LENGTH}}['’](?!\\w))`,
  'y',
);

/** Whether a paragraph opens with a term, as an entry of a glossary does. */
export function opensEntry(
  lines: readonly Line[],
  index: number,
  inGlossary: boolean,
  vocabulary: Vocabulary,
): boolean {
  const line = lines[index]!;
  if (matchAt(QUOTED_ENTRY, line.source.text, line.start) || termBeforeVerb(line, line.start, inGlossary, vocabulary))
    return true;
  // A line that ends at its colon leads into a list, as "Note:" does.
  const term = inGlossary ? glossaryTerm(lines, index, line.start, vocabulary) : undefined;
  return term !== undefined && (term.to + 2 < line.paragraphEnd || line.source.table !== undefined);
}

/** Characters of the terms that one entry defines together, and the words in each. */
const MAX_JOINT_LENGTH = 240;
const MAX_JOINT_WORDS = 6;

/** "Controller, processor and data subject: as in the Act", where the list is set in bold. */
export function jointTerms(line: Line, start: number, vocabulary: Vocabulary): Term[] {
  const { joint, afterTerms } = vocabulary.compiled(compile);
  const head = line.source.text.slice(start, Math.min(line.paragraphEnd, start + MAX_JOINT_LENGTH));
  const length = head.search(afterTerms);
  const names = head.slice(0, Math.max(length, 0)).split(joint);
  const to = start + length;
  const isSetOff = (from: number): boolean => emphasisEnd(line, from) > from;
  if (
    names.length < 2 ||
    !head.slice(0, length).includes(',') ||
    names.some((name) => PUNCTUATION.test(name) || name.split(' ').length > MAX_JOINT_WORDS)
  )
    return [];
  let at = start;
  const ranges = names.map((name) => {
    at = line.source.text.indexOf(name, at) + name.length;
    return rangeOf(line, at - name.length, at);
  });
  return ranges.every((range) => range.start < range.end && isSetOff(range.start))
    ? ranges.map((range) => ({ range, from: start, to, meaning: 'follows' }))
    : [];
}
