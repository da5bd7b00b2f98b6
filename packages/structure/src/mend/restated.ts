import type { Vocabulary } from '@pdfx/languages';
import { isNumbered, type Marker, markerAt } from '../markers.ts';

/** The items that follow straight on a number: the (b) and the (ii) of "4.2(b)(ii)". */
function limbsAfter({ line, index, next }: Marker, vocabulary: Vocabulary): Marker[] {
  const limbs: Marker[] = [];
  for (let at = next; at < line.end && line.source.text[at] === '('; at = limbs.at(-1)!.next) {
    const limb = markerAt(line, index, at, vocabulary);
    if (limb?.marks !== '()' || limb.word) break;
    limbs.push(limb);
  }
  return limbs;
}

const startsList = ({ readings }: Marker): boolean => readings.some(({ parts }) => parts[0] === 1);

/** Some drafters label an item with its whole path. After "4.2" or "4.2(a)", the label "4.2(b)" is that of the item (b). */
export function withoutRestatedNumbers(markers: readonly Marker[], vocabulary: Vocabulary): Marker[] {
  let open: string[] = [];
  return markers.map((marker) => {
    const { line, start, word } = marker;
    if (!isNumbered(marker) || !line.opens || start > line.start) return marker;
    // "Section 4.2(b) applies" is a reference.
    const steps = [marker, ...(word ? [] : limbsAfter(marker, vocabulary))];
    const path = steps.map(({ readings }) => readings[0]!.text);
    const firstNew = path.findIndex((step, depth) => step !== open[depth]);
    // A list that starts at "2(o)" cites clauses.
    open = firstNew > 0 || steps.slice(1).every(startsList) ? path : [];
    return firstNew > 0 ? { ...steps[firstNew]!, start } : marker;
  });
}
