/** Every line is asked for its label, and most labels have one of a few shapes. Each shape is parsed once. */
import { divisionRank, type LabelKind, labelKind, labelLength, startsInLowerCase } from '@pdfx/languages';
import { compiled, vocabulary } from './vocabulary.ts';

interface Shape {
  kind: LabelKind | undefined;
  length: number;
  rank: number;
}

const NUMBER = '\\d[\\d.]{0,10}(?:[A-Z]\\.)?\\)?';
/** "4.2", "(b)" or "Section 4" before a word. Of that word only the case matters, and after a name it must be a capital. */
const BEFORE_WORD = new RegExp(
  `^(?:(?:${NUMBER}|[a-z][.)]|\\([A-Za-z\\d]{1,5}\\)) [A-Za-z“"]|[A-Za-z]{3,10} (?:${NUMBER}|[IVX]{1,5}\\.?) [A-Z])(?=[A-Za-z])`,
);
/** A lone label, or a cell's value. */
const ALONE = new RegExp(`^(?:[\\d([].{0,9}|[A-Za-z]{3,10} ${NUMBER})$`);
const MAX_SHAPES = 2000;

const shapes = compiled(() => new Map<string, Shape>());

/** A text that reads as this one does, with 1 for every digit but 0. */
function sampleOf(text: string): string | undefined {
  const start = BEFORE_WORD.exec(text)?.[0];
  if (start === undefined) return ALONE.test(text) ? text.replace(/[2-9]/g, '1') : undefined;
  return start.slice(0, -1).replace(/[2-9]/g, '1') + (startsInLowerCase(start.slice(-1)) ? 'word' : 'Word');
}

/** What the grammar says of a text that starts in a usual shape. */
export function knownLabel(text: string): Shape | undefined {
  const sample = sampleOf(text);
  if (sample === undefined) return undefined;
  const known = shapes();
  let shape = known.get(sample);
  if (!shape) {
    if (known.size >= MAX_SHAPES) known.clear();
    const words = vocabulary();
    shape = { kind: labelKind(sample, words), length: labelLength(sample, words), rank: divisionRank(sample, words) };
    known.set(sample, shape);
  }
  return shape;
}
