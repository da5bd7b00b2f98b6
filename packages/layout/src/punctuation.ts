const CLOSERS = '"\'”’»)] ';
const STOPS = '.:;!?؟؛。';

/** Whether the text ends with a stop, a colon or a semicolon, perhaps inside quotes or brackets. */
export function endsSentence(text: string): boolean {
  let index = text.length - 1;
  while (index > 0 && CLOSERS.includes(text[index]!)) index--;
  return STOPS.includes(text[index] ?? '-');
}

export const endsWithHyphen = (text: string): boolean => text.length > 1 && '-‐\u00ad'.includes(text.at(-1)!);
