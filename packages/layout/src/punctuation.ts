const CLOSERS = '"\'”’»)] ';
const STOPS = '.:;!?؟؛。';

const isSmallLetter = (code: number): boolean => code >= 97 && code <= 122;

/** Whether the text ends with a stop, a colon or a semicolon, perhaps inside quotes or brackets. */
export function endsSentence(text: string): boolean {
  let index = text.length - 1;
  if (index < 0 || isSmallLetter(text.charCodeAt(index))) return false;
  while (index > 0 && CLOSERS.includes(text[index]!)) index--;
  return STOPS.includes(text[index]!);
}

export const endsWithHyphen = (text: string): boolean => text.length > 1 && '-‐\u00ad'.includes(text.at(-1)!);

const LEADS_ON =
  /(?:^| )(?:the|an?|of|to|in|on|at|by|for|with|from|under|this|that|its|any|such|l[ae]s?|d[eu]s?|une?|à|au|par|pour|dans|في|من|على|إلى|عن)$/;

/** Whether the text ends with an article or a preposition, as no paragraph does. */
export const endsMidPhrase = (text: string): boolean => LEADS_ON.test(text.slice(-8));
