import { type Block, editBlock, gather } from '@pdfx/core/internal';
import { compoundScore, isPlainlyDivided, type Split } from './compounds.ts';
import { isLeftToRightCode } from './direction.ts';
import { UNDECIDED_HYPHEN } from './line-end.ts';

/** With this many words, most that a typesetter divides also stand whole somewhere. */
const TELLING_VOCABULARY = 600;
/** A document in which fewer line-end hyphens than this share are known to divide words breaks only at real hyphens. */
const MIN_DIVIDED_SHARE = 0.2;
/** In characters: no half of a word is looked at beyond this. */
const MAX_HALF = 40;

function splitsOf({ text, page, language: code }: Block): Split[] {
  const language = code === 'und' ? undefined : code;
  const splits: Split[] = [];
  for (let at = text.indexOf(UNDECIDED_HYPHEN); at >= 0; at = text.indexOf(UNDECIDED_HYPHEN, at + 1)) {
    let start = at;
    let end = at + 1;
    while (start > at - MAX_HALF && isLeftToRightCode(text.charCodeAt(start - 1))) start--;
    while (end < at + MAX_HALF && isLeftToRightCode(text.charCodeAt(end))) end++;
    const [first, second] = [text.slice(start, at).toLowerCase(), text.slice(at + 1, end).toLowerCase()];
    splits.push({ at, page, first, second, chained: text[start - 1] === '-' || text[end] === '-', language });
  }
  return splits;
}

const WORD_CHARACTER = '[a-z\\u00ad\\u00df-\\u058f-]';
const ANY_WORD = new RegExp(`${WORD_CHARACTER}{3,}`, 'g');
/** With more halves to look for, it is quicker to take every word. */
const MAX_SOUGHT = 100;

/** Matches the words, and the ends of compounds, that start with a half of one of the splits. */
function wordsLike(splits: readonly Split[]): RegExp {
  const halves = new Set(gather(splits, ({ first, second }) => (first && second ? [first, second] : [])));
  if (halves.size === 0 || halves.size > MAX_SOUGHT) return ANY_WORD;
  return new RegExp(`(?:-|(?<!${WORD_CHARACTER}))(?:${[...halves].join('|')})${WORD_CHARACTER}*`, 'g');
}

/**
 * The words that stand whole in the document, and each pair of them that a hyphen joins.
 * Once it has enough words to be telling, it takes only those that bear on the splits.
 */
function wordsUsedIn(blocks: readonly Block[], splits: readonly Split[]): Set<string> {
  const vocabulary = new Set<string>();
  const sought = wordsLike(splits);
  for (const { text } of blocks) {
    const words = text.toLowerCase().match(vocabulary.size < TELLING_VOCABULARY ? ANY_WORD : sought);
    if (words) for (const word of words) vocabulary.add(word);
  }
  for (const word of [...vocabulary]) {
    if (!word.includes('-')) continue;
    const parts = word.split('-');
    for (let index = 1; index < parts.length; index++) vocabulary.add(`${parts[index - 1]}-${parts[index]}`);
  }
  return vocabulary;
}

/** Decides each undecided hyphen: a divided word is made whole, and a compound keeps its hyphen. */
export function settleHyphens(blocks: Block[]): Block[] {
  const splits = blocks.map(splitsOf);
  const all = gather(splits, (some) => some);
  if (all.length === 0) return blocks;
  const used = wordsUsedIn(blocks, all);
  const divided = all.filter((split) => isPlainlyDivided(split, used)).length;
  const dividesWords = used.size < TELLING_VOCABULARY || divided >= MIN_DIVIDED_SHARE * all.length;
  return blocks.map((block, index) => {
    if (splits[index]!.length === 0) return block;
    const dropped = splits[index]!.filter((split) => compoundScore({ split, used, dividesWords }) <= 0);
    const edits = dropped.map(({ at }) => ({ start: at, end: at + 1, text: '' }));
    const edited = edits.length > 0 ? editBlock(block, edits) : block;
    return { ...edited, text: edited.text.replaceAll(UNDECIDED_HYPHEN, '-') };
  });
}
