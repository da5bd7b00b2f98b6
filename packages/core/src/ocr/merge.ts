import { areaOf, containsCenter, sharedArea } from '../model/box.ts';
import { type PageGeometry, type Span, spanWith, type TextStyle } from '../model/geometry.ts';
import type { OcrReading } from './backend.ts';
import { indexByBand } from './bands.ts';
import { scanResolution } from './ink.ts';
import { turnAboutCenter } from './skew.ts';

/** A word is a second reading of digital text when that covers this share of it. */
const MIN_COVERED = 0.45;
/** Digital text of a very different size, such as a watermark, only lies over a word. */
const MAX_SIZE_RATIO = 1.8;
/** A covered word with other letters and less confidence than this is a misreading of the digital text. */
const SURE = 70;

/** Whether OCR's `word` has the letters of the digital text at its place. Under a watermark it has others. */
function readsAlike(word: Span, twins: readonly Span[]): boolean {
  const fold = (text: string): string => text.toLowerCase().replace(/\p{Nd}/gu, '0');
  const digital = fold(twins.map((twin) => twin.text).join(''));
  const letters = [...fold(word.text)];
  return letters.filter((letter) => digital.includes(letter)).length >= letters.length / 2;
}

/** Each piece of text once: as the text layer has it where it has all of a word, and as OCR read it elsewhere. */
function mergeSpans(page: PageGeometry, trusted: readonly Span[], { spans, skew = 0 }: OcrReading): Span[] {
  const near = indexByBand(trusted, page.height);
  // Only over a scan can digital text lie on other words.
  const isScan = scanResolution(page) !== undefined;
  const superseded = new Set<Span>();
  const read = spans.filter((word) => {
    const box = turnAboutCenter(word, page, skew);
    const twins = near(box).filter((span) => {
      const { angle, size } = span.style;
      const ratio = size / word.style.size;
      return (
        sharedArea(span, box) > 0 && angle === word.style.angle && ratio < MAX_SIZE_RATIO && ratio > 1 / MAX_SIZE_RATIO
      );
    });
    const isCovered = twins.reduce((area, twin) => area + sharedArea(twin, box), 0) > MIN_COVERED * areaOf(box);
    if (!readsAlike(word, twins)) return !isCovered || (isScan && word.confidence >= SURE);
    if (isCovered) return false;
    for (const twin of twins) if (containsCenter(box, twin)) superseded.add(twin);
    return true;
  });
  const kept = trusted.filter((span) => !superseded.has(span));
  const firstOrder = kept.reduce((last, span) => Math.max(last, span.order), -1) + 1;
  return [...kept, ...read.map((word) => spanWith(word, { order: firstOrder + word.order }))];
}

/** The reading, with all of its text marked as OCR's. */
export function markRecognized(reading: OcrReading): OcrReading {
  const styles = new Map<TextStyle, TextStyle>();
  const spans = reading.spans.map((span) => {
    if (!styles.has(span.style)) styles.set(span.style, { ...span.style, recognized: true });
    return spanWith(span, { style: styles.get(span.style)! });
  });
  return { ...reading, spans };
}

/** The page as OCR read it, with what the file itself says exactly: its good text and its drawn rules. */
export function mergeReading(page: PageGeometry, trusted: readonly Span[], reading: OcrReading): PageGeometry {
  const { precision } = reading;
  const hasDrawnRules = page.rules.length > 0 && scanResolution(page) === undefined;
  return {
    ...page,
    precision,
    // Coarse boxes cannot show which words the text layer has too, and OCR has read those as well.
    spans: precision === 'word' ? mergeSpans(page, trusted, reading) : reading.spans,
    rules: hasDrawnRules ? page.rules : reading.rules,
    scanLayer: false,
  };
}
