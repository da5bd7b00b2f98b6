import { type Block, isBody } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { withArabicLetters } from './arabic-letters.ts';
import { detectLanguage, SAMPLE_LENGTH } from './detector.ts';
import { type Hint, hasEnoughMarkers, languageHint, SCRIPTS } from './hint.ts';
import { guessByVocabulary } from './vocabulary.ts';

interface Entry {
  block: Block;
  hint: Hint;
  /** '' while it is open. */
  language: string;
}

/** A block with this many markers, close enough together, needs no other evidence. */
const SURE_MARKERS = 3;
/** In characters: a block this long that has no markers is a sign of another language, if it is prose. */
const PROSE_LENGTH = 100;
/** Marker languages must hold this share of a script's prose, or their markers are another language's chance words. */
const MIN_MARKED_SHARE = 0.25;
/** Prose without markers is names and lists while it is less than this share of the script's prose. */
const MIN_FOREIGN_SHARE = 0.1;

/** Most of its words start in lower case, unlike an address, a list of names or a row of figures. */
function isProse({ block: { text, kind }, hint }: Entry): boolean {
  if (hint.script !== 'latin') return text.length >= PROSE_LENGTH / 4;
  if (text.length < PROSE_LENGTH || kind === 'table' || kind === 'code') return false;
  const words = text.slice(0, hint.length).split(' ');
  return words.filter((word) => startsInLowerCase(word)).length > 0.6 * words.length;
}

const lengthOf = (entries: readonly Entry[]): number => entries.reduce((sum, { block }) => sum + block.text.length, 0);

/** Asks the detector about runs of blocks, each long enough to be a fair sample. */
function detectRuns(entries: readonly Entry[], likely = 'en'): void {
  let language = likely;
  let run: Entry[] = [];
  let sample = '';
  let left = lengthOf(entries);
  // Long documents are sampled more thinly: a hundred runs place a change of language to within a few pages.
  const runLength = Math.max(SAMPLE_LENGTH, left / 100);
  for (const entry of entries) {
    run.push(entry);
    sample += `${entry.block.text} `;
    left -= entry.block.text.length;
    if (left > 0 && (sample.length < runLength || left < SAMPLE_LENGTH / 2)) continue;
    const found = detectLanguage(sample.slice(0, SAMPLE_LENGTH), language);
    for (const member of run) member.language = found;
    language = found || language;
    [run, sample] = [[], ''];
  }
}

/** The blocks whose markers name their language: many of them, or a few in a language that much of the text shows. */
function markedOf(entries: readonly Entry[]): Entry[] {
  const hinted = entries.filter(({ hint }) => hint.markers > 0 && hasEnoughMarkers(hint));
  const lengths = new Map<string, number>();
  for (const { hint, block } of hinted)
    lengths.set(hint.language, (lengths.get(hint.language) ?? 0) + block.text.length);
  const common = MIN_MARKED_SHARE * lengthOf(hinted);
  return hinted.filter(({ hint }) => hint.markers >= SURE_MARKERS || lengths.get(hint.language)! >= common);
}

/** Settles the blocks of one script that can speak for themselves. */
function nameLongBlocks(entries: readonly Entry[]): void {
  const marked = markedOf(entries);
  const unmarked = entries.filter((entry) => entry.hint.markers < 2 && !hasEnoughMarkers(entry.hint) && isProse(entry));
  const total = lengthOf(marked) + lengthOf(unmarked);
  if (total === 0) detectRuns(entries);
  else if (lengthOf(marked) < MIN_MARKED_SHARE * total) detectRuns(entries.filter(isProse));
  else {
    for (const entry of marked) entry.language = entry.hint.language;
    if (lengthOf(unmarked) >= MIN_FOREIGN_SHARE * total) detectRuns(unmarked, marked[0]!.language);
  }
}

/** Where languages share a script, as English and French do, a short block is judged by its own words first. */
function nameShortBlocks(entries: readonly Entry[]): void {
  const named = entries.filter(({ language }) => language !== '');
  const languages = new Set(named.map(({ language }) => language));
  if (languages.size < 2) return;
  const guess = guessByVocabulary(named.map(({ block, language }) => ({ text: block.text, language })));
  for (const entry of entries) entry.language ||= guess(entry.block.text);
}

/** A heading or a label belongs to the text that follows it; what is left at the end, to the text before it. */
function takeFromNeighbours(entries: readonly Entry[]): void {
  let language = entries.findLast((entry) => entry.language !== '')?.language ?? '';
  for (const entry of entries.toReversed()) {
    entry.language ||= language;
    language = entry.language;
  }
}

/** Sets the language of every block. */
export function nameLanguages(blocks: readonly Block[]): Block[] {
  const entries = blocks.map((block): Entry => ({ block, hint: languageHint(block.text), language: '' }));
  for (const script of SCRIPTS) {
    const ofScript = entries.filter(({ hint }) => hint.script === script);
    if (ofScript.length === 0) continue;
    nameLongBlocks(ofScript.filter(({ block }) => isBody(block)));
    nameShortBlocks(ofScript);
    takeFromNeighbours(ofScript);
  }
  takeFromNeighbours(entries);
  for (const { block, language } of entries) block.language = language || 'und';
  return withArabicLetters(blocks);
}
