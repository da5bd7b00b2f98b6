import { all, documentOf, onAction, one } from './dom.ts';
import { offerDownloads } from './downloads.ts';
import { createFilter } from './filter.ts';
import { createNotice, type Notice } from './notice.ts';
import { highlight, operatePages, showView } from './pages.ts';
import { createTabs, type Tabs } from './tabs.ts';
import { expand, focusItem, ITEM, itemOf, operateTrees } from './tree.ts';
import { layWords } from './word-layer.ts';

export interface Review {
  tabs: Tabs;
  notice: Notice;
  /** Shows the item with this id, in its list and on its page. */
  goTo(id: string, document?: number): void;
}

/** Brings a review's markup to life. `stem` names its downloads. */
export function mountReview(root: HTMLElement, stem: string): Review {
  const tabs = createTabs(root);
  const notice = createNotice(root);
  const filter = createFilter(root, tabs);
  const back = one(root, '[data-action=return]');
  const trail: HTMLElement[] = [];

  function select(item: HTMLElement): void {
    for (const other of all(root, `${ITEM}[aria-selected]`)) other.removeAttribute('aria-selected');
    item.ariaSelected = 'true';
    focusItem(item);
    highlight(root, item);
    // In a narrow window the list has just given way to the pages.
    if (!item.offsetParent) one(root, '.pages').focus({ preventScroll: true });
  }

  function show(item: HTMLElement | undefined): void {
    if (!item) return;
    if (item.hidden) filter.clear();
    for (let above = itemOf(item.parentElement); above; above = itemOf(above.parentElement)) expand(above, true);
    tabs.reveal(item);
    select(item);
    back.hidden = trail.length === 0;
    back.textContent = `← Back to ${trail.at(-1)?.dataset.path ?? 'where you were'}`;
  }

  const goTo = (id: string, document = 0): void =>
    show(all(root, ITEM).find((item) => item.dataset.id === id && documentOf(item) === document));

  operateTrees(root, (item) => {
    select(item);
    if (item.dataset.citation) notice.copy(item.dataset.citation);
  });
  onAction(root, 'follow', (link) => {
    trail.push(itemOf(link)!);
    goTo(link.dataset.to!, documentOf(link));
  });
  onAction(root, 'return', () => show(trail.pop()));
  root.addEventListener('filter', () => {
    showView(root, 'lists');
    filter.input.focus();
    filter.input.select();
  });
  operatePages(root);
  layWords(root);
  offerDownloads(root, stem, notice);
  return { tabs, notice, goTo };
}

/** Makes `/` lead to the filter of the review that is shown, wherever the focus is. */
export function listenForSlash(): void {
  document.addEventListener('keydown', (event) => {
    const review = document.querySelector('.review');
    const isTyping = (event.target as Element).matches('input, textarea');
    if (event.key !== '/' || !review || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    review.dispatchEvent(new Event('filter'));
  });
}
