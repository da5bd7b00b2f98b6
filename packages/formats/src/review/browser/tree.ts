import { all } from './dom.ts';

export const ITEM = '[role=treeitem]';

export const itemOf = (node: Element | null): HTMLElement | null => node?.closest<HTMLElement>(ITEM) ?? null;

/** An item's own line, without its children's. */
export const rowOf = (item: HTMLElement): HTMLElement => item.firstElementChild as HTMLElement;

const isShown = (item: HTMLElement): boolean => !item.hidden && !item.parentElement!.closest('[aria-expanded=false]');

export const shownItems = (panel: Element): HTMLElement[] => all(panel, ITEM).filter(isShown);

/** In each list one item, with its buttons and links, is a stop for the Tab key. */
export function makeTabStop(item: HTMLElement | undefined): void {
  if (!item) return;
  for (const stop of all(item.closest('[role=tree]')!, '[tabindex="0"]')) stop.tabIndex = -1;
  for (const stop of [item, ...all(rowOf(item), '[tabindex]')]) stop.tabIndex = 0;
}

export function focusItem(item: HTMLElement | null | undefined): void {
  if (!item) return;
  makeTabStop(item);
  item.focus({ preventScroll: true });
  rowOf(item).scrollIntoView({ block: 'nearest' });
}

/** Whether that changed anything. */
export function expand(item: HTMLElement, open: boolean): boolean {
  if (item.ariaExpanded !== String(!open)) return false;
  item.ariaExpanded = String(open);
  return true;
}

function keysOf(item: HTMLElement, activate: (item: HTMLElement) => void): Record<string, () => unknown> {
  const items = shownItems(item.closest('[role=tree]')!);
  const at = items.indexOf(item);
  const rightToLeft = getComputedStyle(item).direction === 'rtl';
  const inwards = () => expand(item, true) || (item.ariaExpanded && focusItem(items[at + 1]));
  const outwards = () => expand(item, false) || focusItem(itemOf(item.parentElement));
  return {
    ArrowDown: () => focusItem(items[at + 1]),
    ArrowUp: () => focusItem(items[at - 1]),
    ArrowRight: rightToLeft ? outwards : inwards,
    ArrowLeft: rightToLeft ? inwards : outwards,
    Home: () => focusItem(items[0]),
    End: () => focusItem(items.at(-1)),
    Enter: () => activate(item),
    ' ': () => activate(item),
  };
}

/** Makes the lists work by mouse and keyboard. */
export function operateTrees(root: HTMLElement, activate: (item: HTMLElement) => void): void {
  for (const tree of all(root, '[role=tree]')) makeTabStop(shownItems(tree)[0]);
  root.addEventListener('keydown', (event) => {
    const target = event.target as HTMLElement;
    const act = target.matches(ITEM) && keysOf(target, activate)[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
  root.addEventListener('click', (event) => {
    const target = event.target as HTMLElement;
    const item = itemOf(target);
    // A drag that selects text ends in a click too.
    if (!item || target.closest('[data-action]') || !getSelection()!.isCollapsed) return;
    if (!target.matches('.twist') || !(expand(item, true) || expand(item, false))) activate(item);
  });
}
