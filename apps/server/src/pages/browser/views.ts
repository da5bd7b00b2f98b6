/** The form, and what has been opened from it, as entries of the browser's history. */
import { element, one } from '@pdfx/formats/browser';

export interface View {
  element: HTMLElement;
  title: string;
  focus(): void;
  /** Called when it can no longer be gone back to. */
  close(): void;
}

/** Each holds all its page images. */
const VIEWS_KEPT = 4;

/** By the `history.state` of their entries. None survives a reload, so no id is used twice. */
const views = new Map<string, View>();
const start = one(document, '#start');
const picker = one(start, '[type=file]');
let shown: View | undefined;
/** The form is shown only for the wait, so what comes next takes its entry, and Back skips it. */
let isPassing = false;

function display(view: View | undefined): void {
  shown?.element.remove();
  isPassing = false;
  shown = view;
  start.hidden = view !== undefined;
  document.title = view ? `${view.title} – pdfx` : 'pdfx';
  if (view) document.body.append(view.element);
  (view ?? picker).focus();
}

function remember(id: string, view: View): void {
  views.delete(id);
  views.set(id, view);
  for (const [oldest, old] of views) {
    if (views.size <= VIEWS_KEPT) break;
    views.delete(oldest);
    old.close();
  }
}

export function openView(view: View): void {
  const id = `${performance.timeOrigin} ${performance.now()}`;
  remember(id, view);
  if (isPassing) history.replaceState(id, '');
  else history.pushState(id, '');
  display(view);
}

function openForm(): void {
  if (!shown) return;
  history.pushState(null, '');
  display(undefined);
}

export function passThroughForm(): void {
  if (!shown) return;
  openForm();
  isPassing = true;
}

/** The strip above a view, with the names of its files. */
export function barOf(name: string, ...controls: Node[]): HTMLElement {
  const another = element('button', { type: 'button', onclick: openForm }, 'Open another');
  return element(
    'section',
    { className: 'bar', ariaLabel: 'File' },
    element('b', { id: 'name', title: name, dir: 'auto' }, name),
    ...controls,
    another,
  );
}

export function followHistory(): void {
  addEventListener('popstate', ({ state }) => {
    const view = views.get(state);
    if (view) remember(state, view);
    display(view);
  });
  // The server has kept nothing to load again.
  addEventListener('beforeunload', (event) => shown && event.preventDefault());
}
