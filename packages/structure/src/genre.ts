import { fold, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Node } from './clauses/model.ts';
import { type Line, lengthOfParagraph, paragraphText } from './lines.ts';

/** In a `judgment`, a pleading or a statement, sections are a statute's. In an `amendment` they are mostly another contract's. */
export type Genre = 'judgment' | 'amendment' | 'other';

/** Paragraphs at the top that say what a document is, and the most characters of each. */
const HEAD_PARAGRAPHS = 40;
const TITLE_PARAGRAPHS = 8;
const MAX_HEAD_LENGTH = 160;
/** One such word can be part of any title. */
const MIN_COURT_WORDS = 2;

const compile = (vocabulary: Vocabulary) => ({
  court: new RegExp(`${WORD_START}${vocabulary.any('courtWords')}`, 'gi'),
  binding: new RegExp(`${WORD_START}${vocabulary.any('bindingWords')}`, 'i'),
  amendment: new RegExp(`${WORD_START}${vocabulary.any('amendmentWords')}`, 'i'),
});

export function genreOf(lines: readonly Line[], nodes: readonly Node[], vocabulary: Vocabulary): Genre {
  const { court, amendment, binding } = vocabulary.compiled(compile);
  const head = lines
    .slice(0, nodes[0]?.candidate.marker.index ?? 0)
    .filter(({ opens }) => opens)
    .slice(0, HEAD_PARAGRAPHS)
    .map((line) => (lengthOfParagraph(line) <= MAX_HEAD_LENGTH ? paragraphText(line, MAX_HEAD_LENGTH) : ''));
  const roots = nodes.filter(
    ({ parent, zone }) => zone.from === 0 && (!parent || parent.candidate.marker.role === 'part'),
  );
  const isPlain = roots.filter(({ candidate, caption }) => candidate.marker.word || caption).length * 2 < roots.length;
  const countIn = (texts: readonly string[]): number => new Set(texts.join('\n').match(court)?.map(fold)).size;
  const opening = roots
    .slice(0, TITLE_PARAGRAPHS)
    .map(({ candidate }) => paragraphText(candidate.marker.line, Infinity));
  // An excerpt has no head, but a contract's first clauses do not speak of a court without binding anyone.
  const isArgued = (): boolean => countIn(opening) >= MIN_COURT_WORDS && !opening.some((text) => binding.test(text));
  if (isPlain && (countIn(head) >= MIN_COURT_WORDS || isArgued())) return 'judgment';
  return head.slice(0, TITLE_PARAGRAPHS).some((text) => amendment.test(text)) ? 'amendment' : 'other';
}
