import { all, element, one } from './dom.ts';
import { cites, matchesIn, toQuery } from './matching.ts';
import type { Tabs } from './tabs.ts';
import { expand, focusItem, ITEM, itemOf, makeTabStop, rowOf, shownItems } from './tree.ts';

export interface Filter {
  input: HTMLInputElement;
  clear(): void;
}

function unmark(panel: HTMLElement): void {
  for (const mark of all(panel, 'mark')) {
    const parent = mark.parentNode!;
    mark.replaceWith(...mark.childNodes);
    parent.normalize();
  }
}

/** A match can run over a link, so each node of text gets its share of it. */
function markRanges(entry: HTMLElement, ranges: readonly [number, number][]): void {
  const walker = document.createTreeWalker(entry, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  let offset = 0;
  for (const node of nodes) {
    const { length } = node;
    for (const [start, end] of ranges.toReversed()) {
      const [from, to] = [Math.max(0, start - offset), Math.min(length, end - offset)];
      if (from >= to) continue;
      const matched = node.splitText(from);
      matched.splitText(to - from);
      matched.replaceWith(element('mark', {}, matched.data));
    }
    offset += length;
  }
}

function matchAndMark(item: HTMLElement, query: string, marks: boolean): boolean {
  const entry = one(rowOf(item), '.entry');
  const ranges = matchesIn(entry.textContent, query);
  if (ranges.length === 0 && cites(query, item.dataset)) ranges.push([0, one(entry, 'b').textContent.length]);
  if (marks && ranges.length > 0) markRanges(entry, ranges);
  return ranges.length > 0;
}

/** Leaves the items that match, with all that is above and below them, and gives their number. */
function sift(panel: HTMLElement, query: string): number {
  unmark(panel);
  const items = all(panel, ITEM);
  for (const item of items) item.hidden = query !== '';
  // One letter is in every line: marking it would only hold up the typing.
  const marks = query.length > 1 || /\d/.test(query);
  const matches = query ? items.filter((item) => matchAndMark(item, query, marks)) : [];
  for (const match of matches) {
    for (const below of all(match, ITEM)) below.hidden = false;
    for (let above: HTMLElement | null = match; above; above = itemOf(above.parentElement)) {
      above.hidden = false;
      expand(above, true);
    }
  }
  makeTabStop(shownItems(panel)[0]);
  return matches.length;
}

export function createFilter(root: HTMLElement, tabs: Tabs): Filter {
  const input = one<HTMLInputElement>(root, '[type=search]');
  const lists = tabs.all.map((tab) => {
    const [panel, count] = [tabs.panelOf(tab), one(tab, 'small')];
    const note = one(panel, '.empty');
    return { panel, count, note, total: count.textContent, idleNote: note.textContent };
  });

  function apply(): void {
    const query = toQuery(input.value);
    const found = lists.map(({ panel }) => sift(panel, query));
    const elsewhere = lists.filter((_, index) => found[index]! > 0).map(({ panel }) => panel.ariaLabel);
    const miss = `Nothing matches “${input.value.trim()}”${elsewhere.length > 0 ? ` here. See ${elsewhere.join(', ')}` : ''}.`;
    for (const [index, { count, note, total, idleNote }] of lists.entries()) {
      count.textContent = query ? String(found[index]) : total;
      note.textContent = !query ? idleNote : found[index] ? '' : miss;
    }
  }

  function clear(): void {
    input.value = '';
    apply();
  }

  input.addEventListener('input', apply);
  for (const above of [input, ...tabs.all]) {
    above.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowDown' && !(event.key === 'Enter' && above === input)) return;
      event.preventDefault();
      const items = shownItems(tabs.panelOf(tabs.current()));
      focusItem(items.find((item) => rowOf(item).querySelector('mark')) ?? items[0]);
    });
  }
  return { input, clear };
}
