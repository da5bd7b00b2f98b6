/** In characters: how much of a block is learnt from, or judged. */
const SAMPLE_LENGTH = 600;
/** A language wins when its evidence is this many times that of the next. */
const CLEAR_LEAD = 1.5;

/** A text's words, and its accented letters, which tell on words that have not been seen. */
function featuresOf(text: string): string[] {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  return [...(sample.match(/[a-zß-\u1fff]{2,}/g) ?? []), ...(sample.match(/[ß-ſ]/g) ?? [])];
}

/** Learns which of a document's languages each word belongs to. The guess is '' when a text's words do not tell. */
export function guessByVocabulary(samples: readonly { text: string; language: string }[]): (text: string) => string {
  const counts = new Map<string, Map<string, number>>();
  for (const { text, language } of samples) {
    const features = counts.get(language) ?? new Map<string, number>();
    counts.set(language, features);
    for (const feature of featuresOf(text)) features.set(feature, (features.get(feature) ?? 0) + 1);
  }
  const languages = [...counts];
  return (text) => {
    const scores = languages.map(([language]) => ({ language, score: 0 }));
    for (const feature of featuresOf(text)) {
      const seen = languages.map(([, features]) => features.get(feature) ?? 0);
      const total = seen.reduce((sum, count) => sum + count);
      for (const [index, count] of seen.entries()) if (count > 0) scores[index]!.score += count / total;
    }
    const [best, next] = scores.sort((a, b) => b.score - a.score);
    return best!.score > CLEAR_LEAD * next!.score ? best!.language : '';
  };
}
