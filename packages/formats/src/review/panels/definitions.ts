import { type Definition, groupBy, lineBoxes, type Result, type ResultBlock } from '@pdfx/core/internal';
import type { Html } from '../html.ts';
import { everyClause } from './clauses.ts';
import { type Cite, item, type Panel, panel, placesOf } from './items.ts';

/** A definition has no boxes of its own, so its first line is looked up in the blocks of its page. */
function placeIn(blocks: readonly ResultBlock[], { term, definition }: Definition) {
  const opening = definition.split('\n', 1)[0]!;
  const withTerm = blocks.filter(({ text }) => text.includes(term));
  const block = withTerm.find(({ text }) => text.includes(opening)) ?? withTerm[0];
  if (!block) return { boxes: [] };
  const starts = [block.text.indexOf(term), block.text.indexOf(opening)];
  const end = Math.max(starts[0]! + term.length, starts[1]! < 0 ? 0 : starts[1]! + opening.length);
  return { boxes: lineBoxes(block, Math.min(...starts.filter((start) => start >= 0)), end), language: block.language };
}

export function definitionPanel({ structure, blocks }: Result, cite: Cite): Panel {
  const onPages = groupBy(
    blocks.flatMap((block) => [...new Set(block.boxes.map(({ page }) => page))].map((page) => ({ page, block }))),
    ({ page }) => page,
  );
  const byPath = groupBy(everyClause(structure.clauses), ({ path }): string | null => path);

  function definitionItem(definition: Definition): Html {
    const { term, page } = definition;
    const { boxes, language } = placeIn(onPages.get(page)?.map(({ block }) => block) ?? [], definition);
    const clause = byPath
      .get(definition.clause)
      ?.findLast((each) => each.page <= page && each.language === (language ?? each.language));
    return item({
      title: clause ? `${term} · ${clause.path}` : term,
      body: definition.definition,
      language,
      page,
      places: placesOf(boxes, page),
      citation: cite({ path: '', language, ...clause, page, endPage: page }),
    });
  }

  return panel('Definitions', structure.definitions.map(definitionItem));
}
