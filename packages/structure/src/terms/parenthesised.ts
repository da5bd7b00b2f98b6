/** Terms in parentheses that have no quotes: (the Buyer), (le Client), (الموزع). */
import { isAllCaps, isRightToLeft, isUpper, LETTER, matchesOf, readLabel, type Vocabulary } from '@pdfx/languages';
import { emphasisEnd } from '../clauses/captions.ts';
import { type Line, paragraphText, rangeOf } from '../lines.ts';
import { shapeOf } from '../titles.ts';
import type { Term } from './quoted.ts';

/** Later uses that show a name to be a term, by what else sets it off. A bare one is as often a place or a caption. */
const MIN_USES = { led: 1, emphasised: 1, role: 1, bare: 5 } as const;
const MAX_WORDS = 5;
/** Names that are looked for in one document, each through all of its text. */
const MAX_SEARCHES = 300;
/** After a number, a name in parentheses repeats a caption: "clause 4 (Fees)". */
const AFTER_NUMBER = /(?:[\d)]|\b[A-Z]|\b[IVX]+) ?$/;

const compile = (vocabulary: Vocabulary): RegExp =>
  new RegExp(`\\(((?:${vocabulary.any('termLeads')},? ?){0,3})([${LETTER}][${LETTER} '’&-]{1,50})\\)`, 'g');

/** Gives a search of one paragraph. */
export function parenthesisedTerms(lines: readonly Line[], vocabulary: Vocabulary): (line: Line) => Term[] {
  const paragraphs = lines.filter(({ opens }) => opens).map((line) => paragraphText(line, Infinity));
  const searched = new Set<string>();

  function isUsedAsTerm(name: string, parenthesis: string, how: keyof typeof MIN_USES): boolean {
    if (searched.has(name) || searched.size >= MAX_SEARCHES) return false;
    searched.add(name);
    const first = paragraphs.findIndex((text) => text.includes(parenthesis));
    const end = paragraphs[first]!.indexOf(parenthesis) + parenthesis.length;
    const isFirstUse = (): boolean =>
      paragraphs.findIndex((text) => text.includes(name)) === first &&
      paragraphs[first]!.indexOf(name) === end - name.length - 1;
    if (how === 'bare' && !isFirstUse()) return false;
    let uses = 0;
    for (let index = first; index < paragraphs.length && uses < MIN_USES[how]; index++) {
      const text = paragraphs[index]!;
      for (let at = text.indexOf(name, index === first ? end : 0); at >= 0; at = text.indexOf(name, at + 1))
        if (text[at - 1] !== '(') uses++;
    }
    return uses >= MIN_USES[how];
  }

  return (line) => {
    const text = paragraphText(line, Infinity);
    if (!text.includes('(') || line.source.kind === 'heading') return [];
    return matchesOf(vocabulary.compiled(compile), text).flatMap(
      ({ index, 0: parenthesis, 1: lead, 2: name }): Term[] => {
        const isName = isRightToLeft(name!)
          ? name!.startsWith('ال')
          : isUpper(name![0]) && shapeOf(name!, vocabulary) === 'title';
        if (!isName || name!.length < 3 || name!.split(' ').length > MAX_WORDS || readLabel(name!, vocabulary)?.word)
          return [];
        const [from, to] = [line.start + index + 1 + lead!.length, line.start + index + parenthesis.length - 1];
        const isEmphasised =
          index > 1 && emphasisEnd(line, from) >= to && emphasisEnd(line, line.start + index - 2) < from;
        const how = lead
          ? 'led'
          : isEmphasised
            ? 'emphasised'
            : vocabulary.topic('parties').has('roles', name!)
              ? 'role'
              : 'bare';
        if (
          how !== 'led' &&
          how !== 'role' &&
          (index === 0 || AFTER_NUMBER.test(text.slice(Math.max(0, index - 6), index)))
        )
          return [];
        if (how === 'bare' && isAllCaps(name!)) return [];
        return isUsedAsTerm(name!, parenthesis, how)
          ? [{ range: rangeOf(line, from, to), from, to, meaning: 'precedes' }]
          : [];
      },
    );
  };
}
