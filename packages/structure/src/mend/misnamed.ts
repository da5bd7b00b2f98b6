import { LABEL_LENGTH, readLabel, skipSpace, type Vocabulary } from '@pdfx/languages';
import { type Line, paragraphText } from '../lines.ts';
import { countsOn, type Marker } from '../markers.ts';

/** OCR is less sure than this of a heading with a word that it guessed at. */
const SURE = 80;

const isGuessed = ({ opens, source }: Line): boolean => opens && (source.confidence ?? SURE) < SURE;

/** A paragraph as the label that it would be if it opened with the word of `model`. */
function namedLike(model: Marker, line: Line, index: number, vocabulary: Vocabulary): Marker | undefined {
  const printed = paragraphText(line, LABEL_LENGTH);
  const length = /^\S*\p{L}{2}\S*(?= )/u.exec(printed)?.[0].length ?? 0;
  const label = length > 0 && readLabel(model.word + printed.slice(length), vocabulary);
  if (!label) return undefined;
  const shift = line.start + length - model.word.length;
  const next = skipSpace(line.source.text, shift + label.next, line.paragraphEnd);
  return { ...model, line, index, start: line.start, end: shift + label.end, next, readings: label.readings };
}

/** "Artidc 4" after Article 3 is Article 4, unless that is the next label. */
export function misnamedHeads(lines: readonly Line[], markers: readonly Marker[], vocabulary: Vocabulary): Marker[] {
  const labelled = new Set(markers.map(({ index }) => index));
  const heads = markers.filter(({ word, role, line }) => word !== '' && role === 'clause' && line.opens);
  return heads.flatMap((head, place) => {
    const after = heads[place + 1];
    if (after && countsOn(head, after)) return [];
    const found = [head];
    for (let index = head.index + 1; index < (after?.index ?? lines.length); index++) {
      const line = lines[index]!;
      const meant = isGuessed(line) && !labelled.has(index) && namedLike(head, line, index, vocabulary);
      if (meant && countsOn(found.at(-1)!, meant)) found.push(meant);
    }
    return found.slice(1);
  });
}
