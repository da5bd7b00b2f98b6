import { isLeftToRightCode, isRightToLeftCode } from '../text/direction.ts';
import { compiled } from '../vocabulary.ts';

export type Script = 'latin' | 'arabic' | 'other' | 'none';

export const SCRIPTS: readonly Script[] = ['latin', 'arabic', 'other'];

/** In characters: enough of a block to hold a few markers. */
const HINT_LENGTH = 200;
/** Running text has a marker at least this often, in characters; a related language has far fewer. */
const MAX_MARKER_DISTANCE = 50;
const SCRIPT_SAMPLES = 24;
const BEYOND_LATIN = /[\u0370-\u1dff\u3040-\ud7ff\ufb1d-\ufefc]/;

/** What the start of a block shows of its language. */
export interface Hint {
  script: Script;
  /** The language with most markers, or ''. */
  language: string;
  markers: number;
  /** The number of characters looked at. */
  length: number;
}

function scriptOfCode(code: number): Script {
  if (code < 0x370) return isLeftToRightCode(code) ? 'latin' : 'none';
  if (code >= 0x600 && isRightToLeftCode(code)) return 'arabic';
  const isLetter = code < 0x600 || (code >= 0x900 && code < 0x1e00) || (code >= 0x3040 && code < 0xd800);
  return isLetter ? 'other' : 'none';
}

/** The script of most letters. Names in another script can be long, so the script that it starts in counts double. */
function scriptOf(text: string): Script {
  let first: Script = 'none';
  for (let index = 0; index < text.length && first === 'none'; index++) first = scriptOfCode(text.charCodeAt(index));
  if (first === 'latin' && !BEYOND_LATIN.test(text)) return first;
  const counts = { latin: 0, arabic: 0, other: 0, none: 0 };
  const step = Math.ceil(text.length / SCRIPT_SAMPLES);
  for (let index = 0; index < text.length; index += step) counts[scriptOfCode(text.charCodeAt(index))]++;
  return SCRIPTS.find((script) => script !== first && counts[script] > 2 * counts[first]) ?? first;
}

/** Markers match as they are written: without its accent, "à" is English. */
const literally = (words: readonly string[] = []): string =>
  words.length === 0
    ? '(?!)'
    : words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace("'", "['’]")).join('|');

/** The markers of each language that has some. They spare most documents the detector. */
const markerPatterns = compiled((vocabulary) =>
  vocabulary.topic('prose').languages.flatMap(({ code, markers, markerStarts, markerLetters, falseMarkers }) => {
    const sample = markers?.[0] ?? markerStarts?.[0] ?? markerLetters?.[0];
    if (sample === undefined) return [];
    const whole = `(?!(?:${literally(falseMarkers)})\\b)(?:${literally(markers)})(?![^ ,.;:)])`;
    const pattern = new RegExp(`(?:^|[ (])(?:${whole}|${literally(markerStarts)})|${literally(markerLetters)}`, 'gi');
    return [{ language: code, script: scriptOf(sample), pattern }];
  }),
);

export function languageHint(text: string, length: number = HINT_LENGTH): Hint {
  const start = text.slice(0, length);
  const hint = { script: scriptOf(text), language: '', markers: 0, length: start.length };
  for (const { language, script, pattern } of markerPatterns()) {
    if (script !== hint.script) continue;
    let markers = 0;
    while (pattern.test(start)) markers++;
    if (markers <= hint.markers) continue;
    hint.language = language;
    hint.markers = markers;
  }
  return hint;
}

export const hasEnoughMarkers = ({ markers, length }: Pick<Hint, 'markers' | 'length'>): boolean =>
  markers * MAX_MARKER_DISTANCE >= length;
