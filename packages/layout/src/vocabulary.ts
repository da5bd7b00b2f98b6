import { type Vocabulary, vocabularyOf } from '@pdfx/languages';

/** Nearly every step reads words, down to the end of a line, and all are synchronous: they share it here. */
let current = vocabularyOf();

/** The languages of the stage that is running. */
export const vocabulary = (): Vocabulary => current;

export function withVocabulary<T>(given: Vocabulary, work: () => T): T {
  const outer = current;
  current = given;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** Gives a function that returns what `compile` makes of the running stage's languages. It is made once for each. */
export function compiled<T>(compile: (vocabulary: Vocabulary) => T): () => T {
  let last: { vocabulary: Vocabulary; made: T } | undefined;
  return () => {
    if (last?.vocabulary !== current) last = { vocabulary: current, made: current.compiled(compile) };
    return last.made;
  };
}

/** Gives a test of a text against the pattern that `source` makes of the running stage's languages. */
export function patternTest(source: (vocabulary: Vocabulary) => string, flags = 'i'): (text: string) => boolean {
  const pattern = compiled((words) => new RegExp(source(words), flags));
  return (text) => pattern().test(text);
}
