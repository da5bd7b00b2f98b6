/** Runs in the browser: the page holds this function's source, so it uses nothing from outside itself. */
export function operateReviewPage(): void {
  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(selector)];
  const tabs = all('[role=tab]');
  const filter = document.querySelector('input')!;
  const status = document.querySelector<HTMLElement>('[role=status]')!;
  const itemOf = (node: Element | null) => node?.closest<HTMLElement>('[role=treeitem]');
  const visibleItems = () => all('[role=tabpanel]:not([hidden]) [role=treeitem]').filter((item) => item.offsetParent);

  /** Of the tabs, and of the items, only one at a time is a stop for the Tab key. */
  function rove(to: HTMLElement | undefined, role: string): void {
    for (const other of all(`[role=${role}][tabindex="0"]`)) other.tabIndex = -1;
    if (to) to.tabIndex = 0;
  }

  function focus(item: HTMLElement | null | undefined): void {
    if (!item) return;
    rove(item, 'treeitem');
    item.focus({ preventScroll: true });
    item.firstElementChild!.scrollIntoView({ block: 'nearest' });
  }

  function showTab(shown: HTMLElement): void {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === shown);
      document.getElementById(tab.getAttribute('aria-controls')!)!.hidden = tab !== shown;
    }
    rove(shown, 'tab');
    rove(visibleItems()[0], 'treeitem');
  }

  function highlight({ dataset }: HTMLElement): void {
    for (const mark of all('rect')) mark.remove();
    const marks = (JSON.parse(dataset.boxes!) as number[][]).map(([page, x, y, width, height]) => {
      const mark = document.createElementNS('http://www.w3.org/2000/svg', 'rect');
      const place = { x: x! - 3, y: y! - 3, width: width! + 6, height: height! + 6, rx: 2 };
      for (const [name, value] of Object.entries(place)) mark.setAttribute(name, String(value));
      return document.querySelector(`#page-${page} svg`)?.appendChild(mark);
    });
    if (marks[0]) marks[0].scrollIntoView({ block: 'center' });
    else document.getElementById(`page-${dataset.page}`)?.scrollIntoView();
  }

  /** `navigator.clipboard` is missing on plain http. If copying fails, the citation stays selected. */
  function copy(citation: string | undefined): void {
    status.hidden = !citation;
    if (!citation) return;
    status.lastElementChild!.textContent = citation;
    getSelection()!.selectAllChildren(status.lastElementChild!);
    const copied = document.execCommand('copy');
    status.firstElementChild!.textContent = copied ? 'Copied' : 'Press Ctrl+C to copy';
    if (copied) getSelection()!.removeAllRanges();
  }

  function select(item: HTMLElement): void {
    for (const other of all('[role=treeitem][aria-selected]')) other.removeAttribute('aria-selected');
    item.ariaSelected = 'true';
    highlight(item);
    copy(item.dataset.citation);
    focus(item);
  }

  function expand(item: HTMLElement, open: boolean): boolean {
    if (item.ariaExpanded !== String(!open)) return false;
    item.ariaExpanded = String(open);
    return true;
  }

  function itemKeys(item: HTMLElement): Record<string, () => unknown> {
    const items = visibleItems();
    const at = items.indexOf(item);
    const rightToLeft = getComputedStyle(item).direction === 'rtl';
    const inwards = () => expand(item, true) || (item.ariaExpanded && focus(items[at + 1]));
    const outwards = () => expand(item, false) || focus(itemOf(item.parentElement));
    return {
      ArrowDown: () => focus(items[at + 1]),
      ArrowUp: () => focus(items[at - 1]),
      ArrowRight: rightToLeft ? outwards : inwards,
      ArrowLeft: rightToLeft ? inwards : outwards,
      Home: () => focus(items[0]),
      End: () => focus(items.at(-1)),
      Enter: () => select(item),
      ' ': () => select(item),
    };
  }

  function keysAt(target: HTMLElement): Record<string, () => unknown> {
    const enterList = () => focus(visibleItems()[0]);
    if (target === filter) return { ArrowDown: enterList, Enter: enterList };
    const stepTab = (by: number) => () => {
      const tab = tabs.at((tabs.indexOf(target) + by) % tabs.length)!;
      showTab(tab);
      tab.focus();
    };
    const item = itemOf(target);
    return {
      '/': () => filter.select(),
      ...(tabs.includes(target) && { ArrowRight: stepTab(1), ArrowLeft: stepTab(-1), ArrowDown: enterList }),
      ...(item && itemKeys(item)),
    };
  }

  /** Case, accents and Arabic vowel marks do not count. */
  const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

  filter.addEventListener('input', () => {
    const wanted = fold(filter.value.trim());
    for (const item of all('[role=treeitem]')) {
      item.hidden = !fold(item.textContent).includes(wanted);
      if (wanted) expand(item, true);
    }
    rove(visibleItems()[0], 'treeitem');
  });
  document.addEventListener('keydown', (event) => {
    const act = keysAt(event.target as HTMLElement)[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
  document.addEventListener('click', (event) => {
    const target = event.target as HTMLElement;
    const item = itemOf(target);
    // A drag that selects text ends in a click too.
    if (!item || !getSelection()!.isCollapsed) return;
    if (target.className !== 'twist' || !(expand(item, true) || expand(item, false))) select(item);
  });
  for (const tab of tabs) tab.addEventListener('click', () => showTab(tab));
  showTab(tabs.find((tab) => tab.ariaSelected === 'true')!);
}
