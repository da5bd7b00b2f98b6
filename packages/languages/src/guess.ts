import { fold, LETTER } from './characters.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Characters that are read of a text: enough for a few dozen common words. */
const SAMPLE_LENGTH = 240;
const WORDS = new RegExp(`[${LETTER}]+`, 'g');

/** The languages that use each common word, and each script, by its block of 256 code points. */
function compileClues({ languages }: Vocabulary): Map<string | number, Set<string>> {
  const clues = new Map<string | number, Set<string>>();
  for (const { code, minorWords = [], verbs = [], clauseWords = [] } of languages) {
    for (const word of [...minorWords, ...verbs, ...clauseWords].map(fold)) {
      for (const clue of [word, word.charCodeAt(0) >> 8]) clues.set(clue, (clues.get(clue) ?? new Set()).add(code));
    }
  }
  return clues;
}

/** The language whose common words or script a text uses most, or `und`. */
export function guessLanguage(text: string, vocabulary: Vocabulary): string {
  const clues = vocabulary.compiled(compileClues);
  const votes = new Map<string, number>();
  for (const word of fold(text.slice(0, SAMPLE_LENGTH)).match(WORDS) ?? []) {
    const codes = (word.length > 1 && clues.get(word)) || clues.get(word.charCodeAt(0) >> 8);
    for (const code of codes ?? []) votes.set(code, (votes.get(code) ?? 0) + 1);
  }
  const [best, second] = [...votes].sort((a, b) => b[1] - a[1]);
  return best && best[1] !== second?.[1] ? best[0] : 'und';
}
