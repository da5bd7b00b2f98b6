import { type Block, isBody, type Warning, WordFlag, wordCount, wordFlags } from '@pdfx/core/internal';
import { mapWords } from '../text/map-words.ts';
import { takeOutStruck } from './struck.ts';

const LINK = /:\/\/|^www\.|@/;

function hasWord(block: Block, flags: number): boolean {
  for (let index = 0; index < wordCount(block); index++) if ((wordFlags(block, index) & flags) === flags) return true;
  return false;
}

/** The flags of an insertion. Where deletions are coloured so are insertions, and a black underline is only emphasis. */
function insertionStyle(body: readonly Block[], struck: readonly Block[]): number {
  if (!struck.some((block) => hasWord(block, WordFlag.Coloured))) return WordFlag.Underlined;
  const both = WordFlag.Coloured | WordFlag.Underlined;
  return body.some((block) => hasWord(block, both)) ? both : WordFlag.Coloured;
}

function markInsertions(block: Block, style: number): Block {
  if (!isBody(block) || !hasWord(block, style)) return block;
  const flags = (old: number, text: string): number =>
    (old & style) === style && !LINK.test(text) ? old | WordFlag.Inserted : old;
  return { ...block, ...mapWords(block, { flags }) };
}

/** Reads a redline as if its changes were accepted, and keeps what was struck in blocks of its own. */
export function settleRedline(given: readonly Block[]): { blocks: Block[]; warnings: Warning[] } {
  const blocks = given.flatMap(takeOutStruck);
  const struck = blocks.filter((block) => block.kind === 'struck');
  if (struck.length === 0) return { blocks, warnings: [] };
  const style = insertionStyle(blocks.filter(isBody), struck);
  const message = 'The document is a redline. Struck text is left out of the body and kept in blocks of kind "struck".';
  return {
    blocks: blocks.map((block) => markInsertions(block, style)),
    warnings: [{ code: 'REDLINE', message, page: struck[0]!.page }],
  };
}
