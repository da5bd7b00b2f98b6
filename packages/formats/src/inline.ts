import { WordFlag, wordAt, wordFlags, wordStart, wordsBefore } from '@pdfx/core/internal';
import type { BodyBlock } from './body.ts';

/** How a format writes text and its marks. */
export interface InlineStyle {
  escape(text: string): string;
  /** The opening and closing mark for each WordFlag to show, outermost first. */
  marks: readonly (readonly [flag: number, open: string, close: string])[];
}

interface Run {
  text: string;
  flags: number;
}

/** A range of a block, cut where the shown flags change, with its deleted text put back. */
function runsOf({ block, deleted }: BodyBlock, start: number, end: number, shown: number): Run[] {
  const runs: Run[] = [];
  const add = (text: string, flags: number): void => {
    const last = runs.at(-1);
    if (last?.flags === flags) last.text += text;
    else if (text) runs.push({ text, flags });
  };
  const pending = deleted
    .map((text, index) => ({ text, offset: block.deletions![index]! }))
    .filter(({ offset }) => offset >= start && offset <= end)
    .reverse();
  const addDeletionsUpTo = (offset: number): void => {
    while (pending.length > 0 && pending.at(-1)!.offset <= offset) {
      add(`${/\S$/.test(runs.at(-1)?.text ?? '') ? ' ' : ''}${pending.pop()!.text} `, WordFlag.Struck);
    }
  };
  const wholly = block.kind === 'struck' ? WordFlag.Struck : 0;
  for (let word = wordAt(block, start), last = wordsBefore(block, end), from = start; from < end; word++) {
    const to = word + 1 < last ? wordStart(block, word + 1) : end;
    addDeletionsUpTo(from);
    add(block.text.slice(from, to), (wordFlags(block, word) | wholly) & shown);
    from = to;
  }
  addDeletionsUpTo(end);
  return runs;
}

export function writeInline(
  item: BodyBlock,
  start: number,
  end: number,
  { escape: escaped, marks }: InlineStyle,
): string {
  if (marks.length === 0) return escaped(item.block.text.slice(start, end).trim());
  const shown = marks.reduce((flags, [flag]) => flags | flag, 0);
  const writeRun = ({ text, flags }: Run): string => {
    const core = text.trim();
    const marked = marks.reduceRight(
      (inner, [flag, open, close]) => (flags & flag ? open + inner + close : inner),
      escaped(core),
    );
    return core ? text.replace(core, () => marked) : text;
  };
  return runsOf(item, start, end, shown).map(writeRun).join('').trim();
}
