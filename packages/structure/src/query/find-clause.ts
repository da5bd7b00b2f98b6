import { type Block, type Clause, PdfxError, type Structure } from '@pdfx/core';
import { fold, readLabel, romanValue, type Vocabulary, WORD_START } from '@pdfx/languages';
import { type StructureOptions, vocabularyFor } from '../options.ts';
import { scheduleKey } from '../schedules.ts';
import { pathKey } from './paths.ts';

/** A pipeline's result, or what `detectStructure` gives. */
export type Structured = { blocks: readonly Block[] } & (Structure | { structure: Structure });

export function allClauses(result: Structured): Clause[] {
  const clauses = (
    result && 'structure' in Object(result) ? (result as { structure: Structure }).structure : (result as Structure)
  )?.clauses;
  if (!Array.isArray(clauses))
    throw new PdfxError('INVALID_OPTIONS', 'Pass a result of extract() or detectStructure().');
  const flatten = (clause: Clause): Clause[] => [clause, ...clause.children.flatMap(flatten)];
  return clauses.flatMap(flatten);
}

const compile = (vocabulary: Vocabulary) => ({
  schedule: new RegExp(`${WORD_START}${vocabulary.any('scheduleWords')}`, 'i'),
  filler: new RegExp(
    `${WORD_START}(?:l['’])?${vocabulary.any('clauseWords', 'referenceWords', 'numberSigns')}|${WORD_START}(?:of|de l['’]|من)(?= |$)`,
    'gi',
  ),
  pages: new RegExp(
    `\\((?:${vocabulary.languages.flatMap(({ citation }) => (citation ? [citation.page, citation.pages] : [])).join('|')}) [\\d–-]+\\)`,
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
  const clauses = allClauses(result);
  let typed = String(path).slice(0, 200).replace(patterns.pages, '').trim();
  const byId = clauses.filter(({ id, path }) => id === typed && id !== path);
  if (byId.length > 0) return byId;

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
