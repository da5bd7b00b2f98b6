// A language's tables name the captions and phrases of the kinds for which it has no labelled examples.
import type { Vocabulary } from '@pdfx/languages';
import { Cues, stemPattern } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Hit } from './model.ts';

/** These rank the evidence. They are not measured chances. */
const CONFIDENCE = { captionAndPhrase: 0.9, caption: 0.6, phrase: 0.5 };

const patternsOf = (table: Map<string, string[]>): Map<string, RegExp> =>
  new Map([...table].map(([kind, stems]) => [kind, stemPattern(stems)]));

export const captionPatterns = (vocabulary: Vocabulary): Map<string, RegExp> =>
  patternsOf(Cues.of(vocabulary).table('provisionCaptions'));
const phrasePatterns = (vocabulary: Vocabulary): Map<string, RegExp> =>
  patternsOf(Cues.of(vocabulary).table('provisionCues'));

/** The caption that is nearest above a sentence. */
export const ownCaption = ({ captions }: Sentence): string => captions.split('\n', 1)[0]!;

/** Each sentence with a phrase of a kind, and the first under a caption of it. */
export function hitsByCues(sentences: readonly Sentence[], vocabulary: Vocabulary): Hit[] {
  if (sentences.length === 0) return [];
  const [captions, phrases] = [vocabulary.compiled(captionPatterns), vocabulary.compiled(phrasePatterns)];
  const kinds = [...new Set([...captions.keys(), ...phrases.keys()])];
  return sentences.flatMap((sentence, place) =>
    kinds.flatMap((kind) => {
      const isCaptioned = captions.get(kind)?.test(ownCaption(sentence));
      if (phrases.get(kind)?.test(sentence.text))
        return { sentence, kind, confidence: isCaptioned ? CONFIDENCE.captionAndPhrase : CONFIDENCE.phrase };
      const isFirst = sentences[place - 1]?.captions !== sentence.captions;
      return isCaptioned && isFirst ? { sentence, kind, confidence: CONFIDENCE.caption } : [];
    }),
  );
}
