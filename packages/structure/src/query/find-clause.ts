import type { Clause } from '@pdfx/core';
import { anyOf, fold, readLabel, romanValue, type Vocabulary, WORD_START } from '@pdfx/languages';
import { type StructureOptions, vocabularyFor } from '../options.ts';
import { scheduleKey } from '../schedules.ts';
import { placeOf } from './cite.ts';
import { pathKey } from './paths.ts';
import { allCitable, type Structured, structureIn } from './walk.ts';

/** Characters of a path that are read: enough for the title of an instrument before it. */
const MAX_TYPED_LENGTH = 300;

const compile = (vocabulary: Vocabulary) => ({
  schedule: new RegExp(`${WORD_START}${vocabulary.any('scheduleWords')}`, 'i'),
  filler: new RegExp(
    `${WORD_START}(?:l['’])?${vocabulary.any('clauseWords', 'rareClauseWords', 'divisionWords', 'referenceWords', 'numberSigns')}|${WORD_START}${vocabulary.any('ofWords')}(?: l['’])?(?= |$)`,
    'gi',
  ),
  recital: new RegExp(
    `^(?:${vocabulary.any('recitalWords')}|${anyOf(vocabulary.languages.flatMap(({ citation }) => citation?.recital ?? []))})`,
    'i',
  ),
  pages: new RegExp(
    `\\(${anyOf(vocabulary.languages.flatMap(({ citation }) => (citation ? [citation.page, citation.pages] : [])))} [^()]+\\)$`,
  ),
});

function keyOfTitle(title: string, vocabulary: Vocabulary): { key: string; end: number } | undefined {
  const label = readLabel(title, vocabulary);
  return label?.readings[0] && { key: scheduleKey(label.word, label.readings[0].text), end: label.end };
}

/** The path as typed, and as it reads when its first step is a word or a Roman numeral. */
function keysOf(typed: string, vocabulary: Vocabulary): string[] {
  const text = typed.replace(vocabulary.compiled(compile).filler, ' ').trim();
  const named = `§ ${romanValue(/^\w*/.exec(text)![0]) > 0 ? text.toUpperCase() : text}`;
  const label = readLabel(named, vocabulary);
  return [
    pathKey(text),
    ...(label?.readings[0] ? [pathKey(`${label.readings[0].text} ${named.slice(label.end)}`)] : []),
  ];
}

/**
 * Every clause with this path or id, those of the main body first. The path may be typed as people cite it:
 * `7.2(a)`, `Section 7.2 a`, `Article IV`, `المادة ٣`, `Schedule 2, clause 1`.
 */
export function findClause(result: Structured, path: string | number, options?: StructureOptions): Clause[] {
  const vocabulary = vocabularyFor(options);
  const patterns = vocabulary.compiled(compile);
  const citable = allCitable(result);
  let typed = String(path).slice(0, MAX_TYPED_LENGTH).trim().replace(patterns.pages, '').trim();
  const byId = citable.filter(({ id, path }) => id === typed && id !== path);
  if (byId.length > 0) return byId;
  // A citation of several steps, such as "Guaranty, Part II, § 1", is known by its words.
  const byCitation = /[,،]/.test(typed)
    ? citable.filter((clause) => fold(placeOf(clause, vocabulary)) === fold(typed))
    : [];
  if (byCitation.length > 0) return byCitation;
  const { recitals = [] } = structureIn(result);
  if (patterns.recital.test(typed))
    return recitals.filter(({ path }) => pathKey(path) === pathKey(typed.replace(patterns.recital, '')));

  const clauses = citable.slice(0, citable.length - recitals.length);
  const at = typed.search(patterns.schedule);
  const schedule = at < 0 ? undefined : keyOfTitle(typed.slice(at), vocabulary);
  if (schedule) typed = `${typed.slice(0, at)} ${typed.slice(at + schedule.end)}`.replace(/^[\s,،]+/, '');
  const scope = schedule
    ? clauses.filter((clause) => keyOfTitle(clause.schedule ?? '', vocabulary)?.key === schedule.key)
    : clauses;
  const keys = keysOf(typed, vocabulary);
  const matches = scope.filter((clause) => keys.includes(pathKey(clause.path)));
  // 4.1 and 4.01, or (a) and (A), are told apart only where a document has both.
  const exact = matches.filter(
    (clause) => clause.path === typed || (clause.schedule && fold(clause.path) === fold(typed)),
  );
  const found = exact.some((clause) => !clause.schedule) ? exact : matches;
  return [...found.filter((clause) => !clause.schedule), ...found.filter((clause) => clause.schedule)];
}
