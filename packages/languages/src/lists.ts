/** Splits a list that is written with commas. */
export const list = (words: string): string[] => words.trim().split(/\s*,\s*/);

/** Numbers words from `first` in steps of `step`. Words with a slash between them share a number. */
export const counted = (words: string, first = 1, step = 1): Record<string, number> =>
  Object.fromEntries(
    list(words).flatMap((forms, index) => forms.split('/').map((form) => [form, first + index * step])),
  );

/** Names, each with the other forms that follow it after slashes. */
export const named = (words: string): Record<string, string[]> =>
  Object.fromEntries(list(words).map((forms) => [forms.split('/')[0], forms.split('/').slice(1)]));
