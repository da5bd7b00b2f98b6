import {
  type Block,
  type ComparedPassage,
  lineBoxes,
  rangeBoxes,
  rangeEndPage,
  rangePage,
  rangeText,
  type TextRange,
  type WordEdit,
} from '@pdfx/core/internal';
import { cite, type StructureOptions } from '@pdfx/structure';
import type { Token, Unit } from '../read/unit.ts';
import { confidenceOf } from './doubt.ts';
import type { Stretch } from './hunks.ts';

/** One version's units of a group, as one text. */
export class Side {
  readonly units: readonly Unit[];
  readonly tokens: Token[] = [];
  readonly text: string;
  /** The numbers and bullets, by the index of the token that follows it. */
  readonly labels: Map<number, string> = new Map();
  /** For each token, its unit and where it starts in `text`. */
  readonly #owners: Unit[] = [];
  readonly #starts: number[] = [];

  constructor(units: readonly Unit[]) {
    this.units = units;
    let text = '';
    let last: TextRange | undefined;
    for (const unit of units) {
      for (const [offset, label] of unit.labels) {
        const index = this.tokens.length + offset;
        this.labels.set(index, (this.labels.get(index) ?? '') + label);
      }
      let next = 0;
      for (const range of unit.ranges) {
        if (last && !(last.block === range.block && last.end === range.start)) text += '\n';
        for (
          let token = unit.tokens[next];
          token?.block === range.block && token.start < range.end;
          token = unit.tokens[++next]
        ) {
          this.tokens.push(token);
          this.#owners.push(unit);
          this.#starts.push(text.length + token.start - range.start);
        }
        text += rangeText(unit.blocks, range);
        last = range;
      }
    }
    this.text = text.trimEnd();
  }

  /** Where the token before an index ends: the place of words that only the other version has. */
  offsetBefore(index: number): number {
    const token = this.tokens[index - 1];
    return token ? this.#starts[index - 1]! + token.end - token.start : (this.#starts[0] ?? this.text.length);
  }

  offsetOf(index: number): number {
    return this.#starts[index] ?? this.text.length;
  }

  /** OCR's confidence in the tokens of a stretch or, if it has none, in those on either side. */
  confidences({ from, to }: Stretch): number[] {
    const [first, end] = from < to ? [from, to] : [Math.max(0, from - 1), to + 1];
    return this.tokens
      .slice(first, end)
      .flatMap((token, index) => confidenceOf(this.#owners[first + index]!.blocks, token) ?? []);
  }

  /** The blocks that a stretch is, if it is whole blocks and opens no clause. */
  wholeBlocks({ from, to }: Stretch): Block[] | undefined {
    const startsBlock = (index: number): boolean => this.tokens[index - 1]?.block !== this.tokens[index]?.block;
    if (from === to || !startsBlock(from) || !startsBlock(to)) return undefined;
    const blocks: Block[] = [];
    for (let index = from; index < to; index++) {
      const [token, unit] = [this.tokens[index]!, this.#owners[index]!];
      if (unit.isRow || (unit.opensClause && token === unit.tokens[0])) return undefined;
      if (startsBlock(index)) blocks.push(unit.blocks[token.block]!);
    }
    return blocks;
  }

  edit(op: WordEdit['op'], { from, to }: Stretch, at: number): WordEdit {
    const [start, end] = [this.offsetOf(from), this.offsetBefore(to)];
    const ranges: (TextRange & { unit: Unit })[] = [];
    for (let index = from; index < to; index++) {
      const [{ block, start, end }, unit, last] = [this.tokens[index]!, this.#owners[index]!, ranges.at(-1)];
      if (last?.unit === unit && last.block === block) last.end = end;
      else ranges.push({ block, start, end, unit });
    }
    const boxes = ranges.flatMap(({ unit, block, start, end }) => lineBoxes(unit.blocks[block]!, start, end));
    return {
      op,
      text: this.text.slice(start, end),
      start,
      end,
      at,
      page: rangePage(ranges[0]!.unit.blocks, ranges[0]!),
      boxes,
    };
  }

  passage(options?: StructureOptions): ComparedPassage | null {
    const [first, last] = [this.units[0], this.units.at(-1)];
    if (!first || !last) return null;
    const { blocks, ranges, clause, schedule, attachment } = first;
    const page = rangePage(blocks, ranges[0]!);
    const endPage = rangeEndPage(last.blocks, last.ranges.at(-1)!);
    const { language } = clause ?? blocks[ranges[0]!.block]!;
    const citation = cite({ schedule, ...clause, language, page, endPage }, options);
    return {
      id: clause?.id ?? null,
      citation: attachment === undefined ? citation : `${attachment}, ${citation}`,
      page,
      text: this.text,
      boxes: this.units.flatMap((unit) => rangeBoxes(unit.blocks, unit.ranges)),
    };
  }
}
