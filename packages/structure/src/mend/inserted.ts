import { isUpper } from '@pdfx/languages';
import { isNumbered, type Marker } from '../markers.ts';
import { missingBetween } from '../numbers.ts';

const isInserted = ({ readings: [own] }: Marker): boolean => own!.parts.length > own!.depth;

/** A house number, as in "11 bis rue Haute", runs straight on into its street: no mark or capital starts a text. */
const isSetOff = ({ line, end, next }: Marker): boolean =>
  next >= line.end || isUpper(line.source.text[next]) || /[.:–—-]/.test(line.source.text.slice(end - 1, next));

function isNext({ readings: [before] }: Marker, { readings: [after] }: Marker): boolean {
  return before!.depth === after!.depth && missingBetween(before!.parts, after!.parts) === 0;
}

/** Gives a bare "11 bis." or "22A." the word of the named articles on either side, whose numbers it fits between. */
export function nameInsertions(markers: readonly Marker[]): void {
  let article: Marker | undefined;
  let inserted: Marker[] = [];
  // After the paragraph 1 of Article 1, "1a." is a paragraph too.
  let hasNamesake = false;
  for (const marker of markers) {
    if (!isNumbered(marker) || !marker.line.opens) continue;
    const last = inserted.at(-1) ?? article;
    if (marker.word !== '') {
      if (marker.word === article?.word && isNext(last!, marker))
        for (const bare of inserted) Object.assign(bare, { word: article.word, marks: article.marks });
      [article, inserted, hasNamesake] = [marker, [], false];
    } else if (last && !isInserted(marker)) hasNamesake ||= marker.readings[0]!.text === article!.readings[0]!.text;
    else if (last && !hasNamesake && isSetOff(marker) && isNext(last, marker)) inserted.push(marker);
  }
}
