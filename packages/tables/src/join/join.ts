import { type Block, isBody } from '@pdfx/core/internal';
import { mergeParts } from './merge.ts';
import { continues, isTable, type TableBlock } from './parts.ts';

const CONTINUED =
  /\((?:continued|cont['’]?d\.?|suite|تابع)\)|(?:^|[-–—,] ?)(?:continued|suite|تابع|يتبع)\W*$|^continued (?:on|from) /i;
/** In characters: a table's title, with the word that says it goes on. */
const MAX_CONTINUED_TITLE = 200;

const mayStandBetweenParts = (block: Block): boolean =>
  !isBody(block) ||
  block.kind === 'footnote' ||
  (block.text.length < MAX_CONTINUED_TITLE && CONTINUED.test(block.text));

/** Joins tables that run over pages. What stood between the parts follows the table. */
export function joinTables(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  let parts: TableBlock[] = [];
  let at = 0;
  const endTable = (): void => {
    if (parts.length > 1) joined[at] = mergeParts(parts);
    parts = [];
  };
  for (const block of blocks) {
    if (!isTable(block)) {
      if (parts.length > 0 && !mayStandBetweenParts(block)) endTable();
      joined.push(block);
    } else if (parts.length > 0 && continues(parts, block)) parts.push(block);
    else {
      endTable();
      parts = [block];
      at = joined.push(block) - 1;
    }
  }
  endTable();
  return joined;
}
