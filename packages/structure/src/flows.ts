import { guessLanguage, isRightToLeft, type Vocabulary } from '@pdfx/languages';
import type { Line } from './lines.ts';
import { findMarkers, type Marker } from './markers.ts';

/** The lines that are read one after the other: the whole body, or one language of a bilingual text. */
export interface Flow {
  language: string;
  lines: Line[];
  markers: Marker[];
  /** The words of the languages that it uses. */
  vocabulary: Vocabulary;
}

/** A language with less than this share of the main one's text is no translation of it. */
const MIN_TRANSLATION_SHARE = 0.25;
/** A language with less than this share is only quoted, or was misjudged, and its words are not looked for. */
const MIN_USED_SHARE = 0.03;
/** The language of a text with fewer characters is too uncertain to rule out the others. */
const MIN_TELLING_LENGTH = 1000;

/** The language of each line. A block without one is guessed, or else takes its neighbour's. */
function languagesOf(lines: readonly Line[], vocabulary: Vocabulary): string[] {
  let language = 'und';
  const languages = lines.map(({ source, opens, start, paragraphEnd }) => {
    if (!opens) return language;
    const text = source.text.slice(start, paragraphEnd);
    // A table can hold both sides of a bilingual text.
    const isKnown = source.language !== 'und' && !(source.table && isRightToLeft(text) !== (source.language === 'ar'));
    const own = isKnown ? source.language : guessLanguage(text, vocabulary);
    if (own !== 'und') language = own;
    return language;
  });
  const first = languages.find((code) => code !== 'und') ?? 'und';
  return languages.map((code) => (code === 'und' ? first : code));
}

const numbersOf = ({ markers }: Flow): Set<string> =>
  new Set(
    markers.flatMap(({ readings: [first], marks, word }) =>
      first?.series === '1' && (word || marks !== '()') ? first.text : [],
    ),
  );

/** Translations number their clauses alike. */
function areParallel(a: Flow, b: Flow): boolean {
  const [ours, theirs] = [numbersOf(a), numbersOf(b)];
  const shared = [...ours].filter((number) => theirs.has(number)).length;
  return shared > 0 && shared * 2 >= Math.max(ours.size, theirs.size);
}

export function findFlows(lines: Line[], vocabulary: Vocabulary): Flow[] {
  const languages = languagesOf(lines, vocabulary);
  const lengths = new Map<string, number>();
  for (let index = 0; index < lines.length; index++) {
    lengths.set(languages[index]!, (lengths.get(languages[index]!) ?? 0) + lines[index]!.end - lines[index]!.start);
  }
  const ranked = [...lengths].sort((a, b) => b[1] - a[1]);
  const [main, mainLength] = ranked[0] ?? ['und', 0];
  const withShare = (share: number): string[] =>
    ranked.filter(([, length]) => length >= mainLength * share).map(([code]) => code);
  const major = withShare(MIN_TRANSLATION_SHARE);
  const flowOf = (codes: string[], lines: Line[]): Flow => {
    const own = mainLength < MIN_TELLING_LENGTH ? vocabulary : vocabulary.for(codes);
    return { language: codes[0] ?? 'und', lines, markers: findMarkers(lines, own), vocabulary: own };
  };
  if (major.length > 1) {
    let current = main;
    const homes = languages.map((code) => {
      if (major.includes(code)) current = code;
      return current;
    });
    const flows = major.map((code) =>
      flowOf(
        [code],
        lines.filter((_, index) => homes[index] === code),
      ),
    );
    if (flows.slice(1).every((flow) => areParallel(flows[0]!, flow))) {
      return flows.sort((a, b) => a.lines[0]!.block - b.lines[0]!.block);
    }
  }
  return [flowOf(withShare(MIN_USED_SHARE), lines)];
}
