import { isLowerAscii } from '@pdfx/languages';
import { compiled } from './vocabulary.ts';

const CLOSERS = '"\'”’»)] ';
const STOPS = '.:;!?؟؛。';

/** Whether the text ends with a stop, a colon or a semicolon, perhaps inside quotes or brackets. */
export function endsSentence(text: string): boolean {
  let index = text.length - 1;
  if (index < 0 || isLowerAscii(text.charCodeAt(index))) return false;
  while (index > 0 && CLOSERS.includes(text[index]!)) index--;
  return STOPS.includes(text[index]!);
}

export const endsWithHyphen = (text: string): boolean => text.length > 1 && '-‐\u00ad'.includes(text.at(-1)!);

const smallWords = compiled((vocabulary) => {
  const prose = vocabulary.topic('prose');
  return { leading: new Set(prose.words('leadingWords')), joining: new Set(prose.words('listConjunctions')) };
});

/** Whether the text ends with an article or a preposition, as no paragraph does. */
export const endsMidPhrase = (text: string): boolean => smallWords().leading.has(text.slice(text.lastIndexOf(' ') + 1));

export const isConjunction = (word: string): boolean => smallWords().joining.has(word);
