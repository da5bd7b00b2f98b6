import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { classify } from '../shapes/classify.ts';
import { best } from '../statistics.ts';
import { type ReadPart, toWord, type Word } from './words.ts';

/** The shape network must give a bracket these odds to overrule the line network. */
const MIN_ODDS = 0.7;

/**
 * The small, low brackets of heading faces are read as a reh or passed over, which costs a clause its label. Where the
 * ink at an end of an Arabic word is plainly one, the rest of the word is read without it.
 */
export function withBrackets(line: InkLine, word: Word, read: ReadPart): Word {
  const missed = (blob: Blob, bracket: string): Blob | undefined => {
    const { figure } = classify(line, blob);
    return figure?.text === bracket && figure.probability > MIN_ODDS && !word.text.includes(bracket) ? blob : undefined;
  };
  const left = missed(best(word.blobs, ({ x0 }) => -x0)!, '(');
  const right = missed(best(word.blobs, ({ x1 }) => x1)!, ')');
  if (!left && !right) return word;
  const inner = read(
    line,
    word.blobs.filter((blob) => blob !== left && blob !== right),
  );
  if (inner.length > 1) return word;
  const text = `${left ? '(' : ''}${inner[0]?.text ?? ''}${right ? ')' : ''}`;
  return toWord(text, inner[0]?.confidence ?? 100 * MIN_ODDS, word.blobs);
}
