import { all, one } from './dom.ts';

export interface Tabs {
  all: HTMLElement[];
  current(): HTMLElement;
  panelOf(tab: HTMLElement): HTMLElement;
  show(tab: HTMLElement): void;
  /** Shows the list that holds this. */
  reveal(inside: Element): void;
}

export function createTabs(root: HTMLElement): Tabs {
  const tabs = all(root, '[role=tab]');
  const panelOf = (tab: HTMLElement): HTMLElement => one(root, `#${tab.getAttribute('aria-controls')}`);
  const current = (): HTMLElement => tabs.find((tab) => tab.ariaSelected === 'true')!;

  function show(shown: HTMLElement): void {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === shown);
      tab.tabIndex = tab === shown ? 0 : -1;
      panelOf(tab).hidden = tab !== shown;
    }
  }

  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener('click', () => show(tab));
    tab.addEventListener('keydown', ({ key, altKey }) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
      if (!step || altKey) return;
      show(tabs.at((index + step) % tabs.length)!);
      current().focus();
    });
  }
  show(current());
  return {
    all: tabs,
    current,
    panelOf,
    show,
    reveal: (inside) => show(tabs.find((tab) => panelOf(tab).contains(inside))!),
  };
}
