import type { CueRole } from '../language/language.ts';
import type { Cue } from '../language/vocabulary.ts';
import { type Reading, readAt, sticky } from '../text/reading.ts';
import { ARABIC, isArabic, isUpper, LOWER, UPPER } from '../text/view.ts';
import type { Span } from '../types.ts';
import {
  type Anchor,
  behind,
  HOUSE,
  isDateOrCitation,
  NAME,
  NUMBERS,
  Points,
  STARTS_A_WORD,
  streetWord,
  withAfter,
  withBefore,
  worth,
} from './grammar.ts';

const ARABIC_WORD = `[${ARABIC}]{2,16}`;
/** "12", "C-9", "4/B", or a letter alone. */
const UNIT = `(?:[A-Z]{0,2}[-/]?${HOUSE}(?:[-/][A-Z\\d]{1,4}\\b){0,2}|(?:[A-Z]|[IVX]{2,4})\\b(?!'|\\.\\w)|[ابجده](?![${ARABIC}]))(?![.,]\\d|%)`;
const ENDS_A_PART = '(?=[,.;)\\n\\0]|$)';
/** One of the next few lines ends in a British postcode. */
const ABOVE_POSTCODE = '(?=(?:,?\\n[^\\n\\0:]{0,32}){1,4} \\d[A-Z]{2}\\b)';

const BEFORE = {
  numbers: behind(() => `(${NUMBERS}(?: bis| ter| [A-D]| مكرر)?,? (?:ب ?|de la |de l'|du )?)`),
  name: behind(() => `${STARTS_A_WORD}(${NAME} ?)`),
  names: behind(() => `${STARTS_A_WORD}((?:${NAME} ){1,3})`),
  ordinal: behind(
    (words) => `((?:\\b\\d\\d? ?${words.anyOf('ordinalEndings')}|${words.anyWord('ordinals', 'floors')}) )`,
    'i',
  ),
  court: behind((words) => `${words.anyWord('courts')} (?=court)`, 'i'),
  numberedName: behind((words) => `((?:${NUMBERS}|One|Two),? ${streetWord(words)}{1,4})`),
  numberedOrdinal: behind((words) => `(${NUMBERS},? \\d{1,3}${words.anyOf('ordinalEndings')} )`),
  anyStreet: behind(
    () =>
      `(${NUMBERS},? (?:[${UPPER}${LOWER}'.-]{1,24} ){0,5}?[${UPPER}${LOWER}'.-]{1,24}(?: ${HOUSE}\\.?)?[,\\s>]{1,4})`,
  ),
  shipOrUnit: behind(() => '\\b((?:US(?:N?S|NV|CGC) [a-z]{2,24}|(?:Unit|PSC) \\d{1,5},? Box \\d{1,5})\\s)', 'i'),
};
const AFTER = {
  number: sticky(() => `\\.?[ #]{1,2}(?:(?:No\\.?|n°|رقم) ?)?[A-Z]?${HOUSE}(?![.,]\\d)`),
  unit: sticky(
    (words) =>
      `\\.?(?: ?[:#-] ?| )(?:(?:${words.anyOf('numberSigns')}|N[Oo°]\\.?|Number)[ :]{0,2})?(?:${UNIT}|\\(\\d{1,4}\\)|(?=[${ARABIC}])${words.anyWord('ordinals', 'floors')})`,
  ),
  name: sticky(
    (words) =>
      `\\.? "?(?:${words.anyOf('particles')}[ ']|les |aux? ){0,2}(?:\\d{1,4}(?:er)?(?:[ -][a-zA-Z]{3}| ?(?=[,${ARABIC}]))|[${UPPER}]|(?!${words.anyWord('grammar')})(?=[${ARABIC}]))`,
  ),
  smallName: sticky((words) => ` (?:${words.anyOf('particles')}[ ']){1,2}[a-z-]{3,20}(?: [a-z-]{3,20}${ENDS_A_PART})?`),
  streetLine: sticky(() => `,\\s${HOUSE},? (?:${NAME}|rue )`),
  ofName: sticky(() => ` of (?:the )?${NAME}`),
  nameAndNumber: sticky(
    (words) =>
      `\\.? (?:[dl]')?(?=[^\\n\\d]{0,128}\\d)${streetWord(words)}{1,5}(?<=[A-Z]\\S* )(?:[Nn]° ?)?(?!(?:19|20)\\d\\d\\b)\\d`,
  ),
  militaryPostcode: sticky(() => ' A[AEP] \\d{5}', 'i'),
  twoStreets: sticky(() => ` (?:(?:${NAME}|\\d\\w{0,6}|[a-z]{1,4}\\.) ){1,6}(?:and|et|&) (?:${NAME}|\\d\\w{0,6})`),
  numberedStreet: sticky(
    () => `${NUMBERS},? ${NAME}|${NAME}(?: ${NAME}){0,3}(?: [${LOWER}]{3,20})? (?!(?:19|20)\\d\\d)\\d{1,4}\\b`,
  ),
  namedHouse: sticky(() => `(?<=[:\\t]\\s{0,3})${NAME}(?: ${NAME}){1,3}(?:, ${NAME}|${ABOVE_POSTCODE})`),
  label: sticky(
    (words) =>
      `(?:(?: ${ARABIC_WORD}| for [a-z]{4,12}){1,2}(?= ?:)| (?:is|to|as|est)(?= ))?(?: ${words.anyOf('beforePlace')}(?= ))?[ :\\t]{1,3}\\n?(?:ب(?=ال))?(?=[^\\s\\0])`,
  ),
};

const isCapitalised = (text: string, { start }: Span): boolean => isUpper(text.charCodeAt(start));
const isArabicWord = (text: string, { start }: Span): boolean => isArabic(text.charCodeAt(start));

/** "Hauptstrasse 12", with any building number before it. */
export function streetThenNumber(reading: Reading, type: Span): Anchor | undefined {
  const numbered = withAfter(reading, type, AFTER.number);
  const named = numbered && withBefore(reading, numbered, BEFORE.name);
  return worth(Points.Sure, named && (withBefore(reading, named, BEFORE.numbers) ?? named));
}

/** A part with its house number is worth more than without. */
function withHouseNumber(reading: Reading, part: Span, points: number): Anchor | undefined {
  const numbered = withBefore(reading, part, BEFORE.numbers);
  const isHouse = numbered && !isDateOrCitation(reading, numbered.start);
  return isHouse ? worth(points + Points.Number, numbered) : worth(points, part);
}

function numberedStreet(reading: Reading, cue: Span): Anchor | undefined {
  const { text } = reading;
  const isAbbreviation = /^(?:st|str|rd|ave|blvd)$/.test(text.slice(cue.start, cue.end));
  if (!(isCapitalised(text, cue) || isAbbreviation) || readAt(reading, BEFORE.court, cue.start)) return;
  const span = withBefore(reading, cue, BEFORE.numberedName);
  return worth(Points.Sure, span && !isDateOrCitation(reading, span.start) && span);
}

/** A name and then its type, as in "Mill Lane", without any word that only starts the sentence. */
function namedPart(reading: Reading, cue: Span): Anchor | undefined {
  const { text, wording } = reading;
  const span = isCapitalised(text, cue) ? withBefore(reading, cue, BEFORE.names) : undefined;
  if (!span) return;
  const words = text.slice(span.start, cue.start - 1).split(' ');
  const isOutside = (word: string): boolean =>
    /\w{4}\.$/.test(word) || (wording.has('grammar', word) && word !== 'The');
  const name = words.slice(words.findLastIndex(isOutside) + 1).join(' ');
  if (name === '' || name === 'The') return;
  return withHouseNumber(reading, { start: cue.start - name.length - 1, end: cue.end }, Points.Name);
}

/** "Plot 12", "3rd Floor". */
const unit = (reading: Reading, cue: Span): Span | undefined =>
  withBefore(reading, cue, BEFORE.ordinal) ?? withAfter(reading, cue, AFTER.unit);

/** A flat or a unit shows the numbered words before it to be a street, whatever that is called. */
const withAnyStreet = (reading: Reading, span: Span): Span | undefined => {
  const street = withBefore(reading, span, BEFORE.anyStreet);
  return street && !isDateOrCitation(reading, street.start) ? street : undefined;
};

/** Where the value of a label such as "residing at" starts. */
export const afterLabel = (reading: Reading, cue: Cue): number | undefined => withAfter(reading, cue, AFTER.label)?.end;

/** For each kind of cue, the words around it that show it to be part of an address. */
export const ANCHORS: Partial<Record<CueRole, (reading: Reading, cue: Cue) => Anchor | undefined>> = {
  streetAfter: (reading, cue) => numberedStreet(reading, cue) ?? namedPart(reading, cue),
  streetAfterNumber: numberedStreet,
  streetBeforeNumber: streetThenNumber,
  street(reading, cue) {
    const numbered = withBefore(reading, cue, BEFORE.numberedOrdinal);
    if (numbered || readAt(reading, AFTER.name, cue.end))
      return numbered ? worth(Points.Sure, numbered) : withHouseNumber(reading, cue, Points.Sure);
    const small = withAfter(reading, cue, AFTER.smallName);
    return small && withHouseNumber(reading, small, Points.Name);
  },
  streetBefore(reading, cue) {
    const { text } = reading;
    const ofName = isCapitalised(text, cue) && withAfter(reading, cue, AFTER.ofName);
    if (ofName) return withHouseNumber(reading, ofName, Points.Name);
    if (!readAt(reading, AFTER.name, cue.end)) return;
    const isMarked = isCapitalised(text, cue) || text[cue.end] === '.';
    const number = readAt(reading, AFTER.nameAndNumber, cue.end) ? (isMarked ? Points.Number : Points.Zone) : 0;
    return withHouseNumber(reading, cue, Points.Name + number);
  },
  crossing: (reading, cue) => worth(Points.Sure, withAfter(reading, cue, AFTER.twoStreets)),
  flat(reading, cue) {
    const span = withAfter(reading, cue, AFTER.unit);
    if (!span || !/\d/.test(reading.text.slice(cue.end, span.end))) return worth(Points.Dwelling, span);
    return worth(Points.Sure, withAnyStreet(reading, span) ?? span);
  },
  postBox(reading, cue) {
    const military = withAfter(reading, cue, AFTER.militaryPostcode);
    if (military) return worth(Points.Sure, withBefore(reading, military, BEFORE.shipOrUnit) ?? military);
    const span = withAfter(reading, cue, AFTER.unit);
    return worth(Points.Sure, span && /\d/.test(reading.text.slice(cue.end, span.end)) && span);
  },
  dwelling(reading, cue) {
    const span = withAfter(reading, cue, AFTER.unit);
    if (!span || !isCapitalised(reading.text, cue)) return worth(Points.Dwelling, span);
    const withStreet = withAfter(reading, span, AFTER.streetLine);
    return withStreet ? worth(Points.Sure, withStreet) : worth(Points.Dwelling, span);
  },
  zone: (reading, cue) => worth(Points.Zone, unit(reading, cue)),
  areaBefore: (reading, cue) =>
    readAt(reading, AFTER.name, cue.end) && !readAt(reading, AFTER.unit, cue.end)
      ? withHouseNumber(reading, cue, Points.Name)
      : worth(Points.Name, isArabicWord(reading.text, cue) && withAfter(reading, cue, AFTER.number)),
  areaAfter: namedPart,
  addressLabel(reading, cue) {
    const { text, wording } = reading;
    const start = afterLabel(reading, cue);
    if (start === undefined) return;
    const empty = { start, end: start };
    if (isArabicWord(text, empty)) return worth(Points.Sure, text.slice(cue.end, start).includes(':') && empty);
    const span = withAfter(reading, empty, AFTER.numberedStreet) ?? withAfter(reading, empty, AFTER.namedHouse);
    const words = span ? text.slice(start, span.end).split(' ') : [];
    return worth(
      Points.Sure,
      !words.some((word) => wording.has('months', word) || wording.has('citations', word)) && span,
    );
  },
};
