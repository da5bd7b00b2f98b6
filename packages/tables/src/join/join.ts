import { type Block, isBody } from '@pdfx/core/internal';
import { patternTest } from '@pdfx/layout/internal';
import { mergeParts } from './merge.ts';
import { continues, isTable, type TableBlock } from './parts.ts';
import { withColumnsOf } from './widen.ts';

/** "(continued)", "Table 2 - continued" or "Continued on the next page". */
const saysContinued = patternTest((vocabulary) => {
  const word = vocabulary.topic('tables').phrases('continuations');
  const leading = vocabulary.topic('prose').any('leadingWords');
  return `\\(${word}\\.?\\)|(?:^|[-–—,] ?)${word}[ .…)]*$|^${word} ${leading}`;
});
/** In characters: a table's title, with the word that says it goes on. */
const MAX_CONTINUED_TITLE = 200;

const mayStandBetweenParts = (block: Block): boolean =>
  !isBody(block) || block.kind === 'footnote' || (block.text.length < MAX_CONTINUED_TITLE && saysContinued(block.text));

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
      continue;
    }
    const part = parts.length > 0 ? withColumnsOf(parts.at(-1)!, block) : undefined;
    if (part && continues(parts, part)) parts.push(part);
    else {
      endTable();
      parts = [block];
      at = joined.push(block) - 1;
    }
  }
  endTable();
  return joined;
}
