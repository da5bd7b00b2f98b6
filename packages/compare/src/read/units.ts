import {
  type Block,
  rangePage,
  rangeText,
  type Structure,
  WordFlag,
  wordAt,
  wordCount,
  wordFlags,
} from '@pdfx/core/internal';
import { labelLength, readLabel, type Vocabulary } from '@pdfx/languages';
import { type Piece, piecesOf } from './pieces.ts';
import { markReferences, schedulePlace } from './references.ts';
import { joinedKey, keyOfText, tokensOf } from './tokens.ts';
import { CELL_BORDER, type Token, type Unit } from './unit.ts';

export interface Source {
  blocks: readonly Block[];
  structure: Structure;
  /** The name of an attachment. */
  name?: string;
}

const NOTE_NUMBER = /^\s*(?:\d{1,3}|[¹²³⁰-⁹]{1,3}|[*†‡]{1,3})(?![\d,]|\.\d)[.)]?/;
const OPENING_TERM = /^["“«‘']?\s?([^"”»’:\t]{1,80}?)\s?(?:["”»’':\t]| [a-z]+ [a-z])/;
/** What can part a number from the text. */
const AFTER_LABEL = new Set(['.', ')', ':', '-', CELL_BORDER]);

/** Where the number or bullet of a piece ends. In a paragraph that is no clause, a number is more often a figure. */
function labelEndOf({ kind, text }: Block, piece: Piece, opensSchedule: boolean, vocabulary: Vocabulary): number {
  if (piece.labelEnd !== undefined || piece.start > 0) return piece.labelEnd ?? piece.start;
  if (kind === 'footnote') return NOTE_NUMBER.exec(text)?.[0].length ?? 0;
  const isLabelled = kind === 'heading' || kind === 'list-item' || !/^\d/.test(text);
  if (opensSchedule) return readLabel(text, vocabulary)?.end ?? 0;
  return isLabelled && kind !== 'table' ? labelLength(text, vocabulary) : 0;
}

/** The marks that call footnotes are renumbered as clauses are. An exponent is on no page with a note of its number. */
function noteMarkTest(blocks: readonly Block[]): (token: Token) => boolean {
  const notes = new Set(
    blocks.flatMap(({ kind, text, page }) =>
      kind === 'footnote' ? `${page} ${keyOfText(NOTE_NUMBER.exec(text)?.[0] ?? '').replace(/[.)]$/, '')}` : [],
    ),
  );
  return (token) => {
    const block = blocks[token.block]!;
    if (notes.size === 0 || !/^\d{1,3}$/.test(token.key) || wordCount(block) === 0) return false;
    const isRaised =
      wordFlags(block, wordAt(block, token.start)) & WordFlag.Superscript || /[¹²³⁰-⁹]/.test(block.text[token.start]!);
    return Boolean(isRaised) && notes.has(`${rangePage(blocks, token)} ${token.key}`);
  };
}

/** Gives the title of the schedule that a piece opens. Ask it of the pieces in order. */
function scheduleFinder({ blocks, structure }: Source): (piece: Piece) => string | undefined {
  const waiting = structure.schedules.map(({ title, page }) => ({ title, page, key: keyOfText(title) }));
  return (piece) => {
    const page = waiting.length > 0 && !piece.clause ? rangePage(blocks, piece) : 0;
    while (waiting[0] && waiting[0].page < page) waiting.shift();
    if (waiting[0]?.page !== page) return;
    const key = keyOfText(rangeText(blocks, piece));
    return key !== '' && (waiting[0].key.startsWith(key) || key.startsWith(waiting[0].key))
      ? waiting.shift()!.title
      : undefined;
  };
}

/** The units of one document, numbered from `first`. */
export function unitsOf(source: Source, first: number, vocabulary: Vocabulary): Unit[] {
  const { blocks, structure, name: attachment } = source;
  const prefix = attachment === undefined ? '' : `${attachment}/`;
  const terms = new Set(structure.definitions.map(({ term }) => term));
  const isNoteMark = noteMarkTest(blocks);
  const scheduleAt = scheduleFinder(source);
  const openers = new Map<string, Unit>();
  const units: Unit[] = [];
  let schedule: string | undefined;
  for (const piece of piecesOf(blocks, structure)) {
    const { block: index, start, end, clause, parents } = piece;
    const block = blocks[index]!;
    const opened = scheduleAt(piece);
    schedule = block.kind === 'footnote' ? undefined : (opened ?? (clause ? clause.schedule : schedule));
    const opensClause = piece.labelEnd !== undefined;
    const isRow = block.table !== undefined;
    const last = units.at(-1);
    const defines = start === 0 && terms.has(OPENING_TERM.exec(block.text)?.[1] ?? '');
    const goesOn = clause && last?.clause === clause && !opensClause && !isRow && !last.isRow && !defines;
    const labelEnd = Math.min(end, labelEndOf(block, piece, opened !== undefined, vocabulary));
    const tokens = tokensOf(blocks, { block: index, start: labelEnd, end }).filter((token) => !isNoteMark(token));
    while (labelEnd > start && AFTER_LABEL.has(tokens[0]?.key ?? '')) tokens.shift();
    while (tokens.at(-1)?.key === CELL_BORDER) tokens.pop();
    const label = joinedKey(tokensOf(blocks, { block: index, start, end: labelEnd }));
    if (goesOn) {
      last.labels.set(last.tokens.length, label);
      last.ranges.push({ block: index, start, end });
      for (const token of tokens) last.tokens.push(token);
      continue;
    }
    const ids = [
      ...(schedule ? [schedulePlace(schedule)] : []),
      ...[...parents, ...(clause ? [clause] : [])].map(({ id }) => id),
    ];
    const places = ids.map((id) => prefix + id);
    const opens = opensClause || opened !== undefined;
    const unit: Unit = {
      index: first + units.length,
      blocks,
      ranges: [{ block: index, start, end }],
      tokens,
      labels: new Map([[0, label]]),
      clause,
      opensClause,
      isRow,
      schedule,
      attachment,
      places,
      parent: openers.get(places.at(opens ? -2 : -1) ?? ''),
      end: first + units.length + 1,
    };
    if (opens) openers.set(places.at(-1)!, unit);
    for (let above = unit.parent; above; above = above.parent) above.end = unit.end;
    units.push(unit);
  }
  markReferences(units, structure.references, prefix);
  return units;
}
