import type { PageGeometry, Span } from '../model/geometry.ts';
import { bodyCharacters, imageCover, isTextSized, outlinedLetters, scanResolution } from './ink.ts';
import { type FontText, isUnknown, judgeFonts } from './legibility.ts';
import { isDoubtful } from './patch.ts';

export type OcrMode = 'auto' | 'off' | 'force';

/** Why a page was, or was not, sent to OCR. */
export type OcrReason =
  | 'good-text'
  | 'searchable-scan'
  | 'blank'
  | 'sparse-text'
  | 'scan-under-text'
  | 'outlined-text'
  | 'garbled-text'
  | 'doubtful-words'
  | 'text-in-pictures'
  | 'forced'
  | 'unreadable'
  | 'past-limit';

export interface OcrDecision {
  needsOcr: boolean;
  reason: OcrReason;
  /** The text that is right as it is. It is kept in place of what OCR reads there. */
  trusted: Span[];
  /** The text that is better than nothing, for when there is no OCR. */
  readable: Span[];
}

export const DEFAULT_TEXT_DENSITY_THRESHOLD = 50;

/** Less broken text than this is a logo or a formula, and not worth reading the page again. */
const MIN_GARBLED = { characters: 20, share: 0.05 };
/** Shares of the page under images: more than a logo, more than a speck, and a scan with its margins cut off. */
const COVER = { besideText: 0.05, alone: 0.005, scan: 0.7 };
/** Stamps, and entries typed onto a scanned form, stay under this many characters. */
const MAX_STAMP_CHARACTERS = 400;
/** Paper is scanned at this resolution or more; the backgrounds of slides are coarser, or lie on their side. */
const MIN_SCAN_DPI = 140;
/** More outlined letters than a logo has. */
const MIN_OUTLINED_LETTERS = 60;
/** On a page without text, this many paths may each be a word or a line. */
const MIN_PATHS = 3;

const isBroken = ({ legibility }: FontText): boolean => legibility === 'garbage' || legibility === 'damaged';
const charactersOf = (fonts: readonly FontText[]): number => fonts.reduce((sum, font) => sum + font.characters, 0);

function isScanUnderText(page: PageGeometry, characters: number, threshold: number): boolean {
  if (page.scanLayer || imageCover(page) < COVER.scan) return false;
  const isPaper = page.height > page.width && scanResolution(page)! >= MIN_SCAN_DPI;
  return (isPaper && characters < MAX_STAMP_CHARACTERS) || bodyCharacters(page) < threshold;
}

/** Why the page shows more than its text layer holds, if it does. */
function missingText(page: PageGeometry, characters: number, threshold: number): OcrReason | undefined {
  const outlined = outlinedLetters(page);
  if (outlined >= MIN_OUTLINED_LETTERS && outlined > characters / 2) return 'outlined-text';
  if (characters >= threshold) return isScanUnderText(page, characters, threshold) ? 'scan-under-text' : undefined;
  if (imageCover(page) >= (characters > 0 ? COVER.besideText : COVER.alone)) return 'sparse-text';
  return page.drawings.filter(isTextSized).length >= MIN_PATHS + characters ? 'sparse-text' : undefined;
}

function garbledDecision(page: PageGeometry, fonts: readonly FontText[]): OcrDecision {
  const spansOf = (wanted: (font: FontText) => boolean, withDoubtful = false): Span[] => {
    const chosen = new Set(fonts.filter(wanted).flatMap((font) => font.spans));
    return page.spans.filter(
      (span) =>
        (chosen.has(span) || (withDoubtful && isDoubtful(span))) &&
        !isUnknown(span.text.charCodeAt(span.text.length >> 1)),
    );
  };
  // A producer that garbles one Arabic font swaps a few letters in the others, too few to be noticed.
  const garblesArabic = fonts.some((font) => font.arabic && isBroken(font));
  return {
    needsOcr: true,
    reason: 'garbled-text',
    trusted: page.scanLayer ? [] : spansOf((font) => font.legibility === 'good' && !(font.arabic && garblesArabic)),
    readable: spansOf((font) => font.legibility !== 'garbage', true),
  };
}

/** Whether a page's text layer will do. `textDensityThreshold` is in characters other than white space. */
export function decideOcr(page: PageGeometry, textDensityThreshold: number): OcrDecision {
  const { spans, scanLayer } = page;
  const doubtful = spans.some(isDoubtful);
  const sure = doubtful ? spans.filter((span) => !isDoubtful(span)) : spans;
  const fonts = judgeFonts(sure);
  const characters = charactersOf(fonts) + spans.length - sure.length;
  const garbled = charactersOf(fonts.filter(isBroken));
  if (garbled >= MIN_GARBLED.characters && garbled >= MIN_GARBLED.share * characters)
    return garbledDecision(page, fonts);
  const missing = missingText(page, characters, textDensityThreshold);
  if (missing) return { needsOcr: true, reason: missing, trusted: scanLayer ? [] : sure, readable: spans };
  if (doubtful) return { needsOcr: true, reason: 'doubtful-words', trusted: sure, readable: spans };
  const reason = characters === 0 ? 'blank' : scanLayer ? 'searchable-scan' : 'good-text';
  return { needsOcr: false, reason, trusted: spans, readable: spans };
}
