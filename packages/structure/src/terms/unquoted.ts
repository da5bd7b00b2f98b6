import { isAllCaps, isLower, isRightToLeft, matchAt, trimEnd } from '../characters.ts';
import { emphasisEnd } from '../clauses/captions.ts';
import { type Vocabulary, WORD_START } from '../languages/vocabulary.ts';
import { type Line, lengthOfParagraph, rangeOf } from '../lines.ts';
import { shapeOf } from '../titles.ts';
import { MAX_TERM_LENGTH, type Term } from './quoted.ts';

const compile = (vocabulary: Vocabulary) => ({
  beforeVerb: new RegExp(
    `([^.;:,"“”«»]{2,${MAX_TERM_LENGTH}}?)[,:]? (?:shall |will )?(${vocabulary.any('definingVerbs', 'looseDefiningVerbs')})`,
    'iy',
  ),
  plainVerb: new RegExp(`^${vocabulary.any('definingVerbs')}`, 'i'),
  /** (hereinafter the Buyer), ci-après le Client. */
  named: new RegExp(
    `${WORD_START}${vocabulary.any('shortNameCues')}(?:,? ${vocabulary.any('namingPhrases', 'termLeads')}){0,5} ?([^\\s"“«().,;:،][^"“«().,;:،]{1,40})(?=[),.;،]|$)`,
    'gi',
  ),
});

const BEFORE_COLON = new RegExp(`([^.;:,،"“”«»]{2,${MAX_TERM_LENGTH}}?)(?: ?:| [-–—])(?= ?\\S)`, 'y');

const termOf = (line: Line, from: number, to: number, meaning: Term['meaning']): Term => ({
  range: rangeOf(line, from, trimEnd(line.source.text, from, to)),
  from,
  to,
  meaning,
});

/** A term without quotes that opens an entry at `start`. In a glossary, a colon or bold type is enough to set it off. */
export function leadingTerm(
  lines: readonly Line[],
  index: number,
  start: number,
  inGlossary: boolean,
  vocabulary: Vocabulary,
): Term | undefined {
  const line = lines[index]!;
  const { text, table } = line.source;
  const { beforeVerb, plainVerb } = vocabulary.compiled(compile);
  if (/["“«‘'(\d]/.test(text[start] ?? '"')) return undefined;
  const emphasis = emphasisEnd(line, start);
  const isTerm = (words: string, isSetOff: boolean): boolean => {
    if (start + words.length > line.paragraphEnd) return false;
    if (emphasis >= start + words.length && emphasis <= start + words.length + 2) return true;
    const shape = shapeOf(words, vocabulary);
    const opensWithMinor = !isAllCaps(words) && vocabulary.has('minorWords', words.split(' ')[0]!);
    return !opensWithMinor && (shape === 'title' || (shape === 'phrase' && isSetOff));
  };
  const verb = matchAt(beforeVerb, text, start);
  if (verb && (inGlossary || plainVerb.test(verb[2]!)) && isTerm(verb[1]!, inGlossary && plainVerb.test(verb[2]!))) {
    return termOf(line, start, start + verb[1]!.length, 'follows');
  }
  if (!inGlossary) return undefined;
  if (table) {
    const cell =
      table.cells.length < 2000 && table.columns <= 3
        ? table.cells.find((cell) => cell.end >= line.paragraphEnd)
        : undefined;
    const meaning = lines[index + 1];
    const isEntry = cell?.column === table.columns - 2 && cell.row >= table.headerRows && meaning?.block === line.block;
    if (isEntry && lengthOfParagraph(line) <= MAX_TERM_LENGTH && isTerm(text.slice(start, line.paragraphEnd), true)) {
      return termOf(
        line,
        start,
        text[line.paragraphEnd - 1] === ':' ? line.paragraphEnd - 1 : line.paragraphEnd,
        'follows',
      );
    }
  }
  const colon = matchAt(BEFORE_COLON, text, start);
  return colon && isTerm(colon[1]!, true) ? termOf(line, start, start + colon[1]!.length, 'follows') : undefined;
}

/** Short names that a paragraph gives without quotes. */
export function shortNames(line: Line, vocabulary: Vocabulary): Term[] {
  const { named } = vocabulary.compiled(compile);
  const text = line.source.text.slice(line.start, line.paragraphEnd);
  const terms: Term[] = [];
  named.lastIndex = 0;
  for (let match = named.exec(text); match; match = named.exec(text)) {
    const name = match[1]!;
    const to = line.start + named.lastIndex;
    const isName = isRightToLeft(name)
      ? name.split(' ').length <= 3 && line.source.text[to] === ')'
      : !isLower(name[0]!) && !isAllCaps(match[0]) && shapeOf(name, vocabulary) === 'title';
    if (isName) terms.push(termOf(line, to - name.length, to, 'precedes'));
  }
  return terms;
}
