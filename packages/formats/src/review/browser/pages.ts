import type { Place } from '../panels/items.ts';
import { sheetId } from '../slots.ts';
import { type Frame, type Turn, uprightBox } from '../turn.ts';
import { all, documentOf, onAction, one, shape } from './dom.ts';

/** In points, around a highlight. */
const PADDING = 3;
const ZOOM_STEP = 1.25;
/** The width of a page, in pixels. */
const WIDTHS = { least: 240, most: 3200 };

export function frameOf(figure: HTMLElement): Frame {
  const { width, height } = one<SVGSVGElement>(figure, 'svg').viewBox.baseVal;
  return { width, height, turn: Number(figure.dataset.turn) as Turn };
}

/** Gives what to scroll to. */
function mark(figure: HTMLElement, corners: Place['box']): Element {
  if (!corners) return figure;
  const [x0, y0, x1, y1] = corners;
  const box = uprightBox({ x0, y0, x1, y1 }, frameOf(figure));
  const size = { width: box.x1 - box.x0 + 2 * PADDING, height: box.y1 - box.y0 + 2 * PADDING };
  return one(figure, 'svg').appendChild(
    shape('rect', { class: 'shown', x: box.x0 - PADDING, y: box.y0 - PADDING, ...size, rx: 2 }),
  );
}

export function showView(root: HTMLElement, view: string): void {
  root.dataset.view = view;
  for (const button of all<HTMLButtonElement>(root, '[data-action=view]'))
    button.ariaPressed = String(button.value === view);
  if (view === 'lists')
    root.querySelector(':not([hidden]) > ul [aria-selected=true]')?.scrollIntoView({ block: 'center' });
}

/** Marks an item's places, and brings the first one in each column into view. */
export function highlight(root: HTMLElement, item: HTMLElement): void {
  const places: Place[] = JSON.parse(item.dataset.places!);
  for (const old of all(root, '.shown')) old.remove();
  if (places.length > 0) showView(root, 'pages');
  const marks = places.flatMap(({ page, box, document = documentOf(item) }) =>
    all(root, `#${sheetId(page, document)}`).map((figure) => mark(figure, box)),
  );
  for (const column of all(root, '.pages')) {
    const first = marks.find((each) => column.contains(each));
    const isTall = first && first.getBoundingClientRect().height > column.clientHeight;
    first?.scrollIntoView({ block: isTall || first.matches('figure') ? 'start' : 'center', inline: 'nearest' });
  }
}

/** What is in the middle of the view stays there. A step of 0 fits the page to the window. */
function zoom(column: HTMLElement, step: number): void {
  const middle = {
    x: (column.scrollLeft + column.clientWidth / 2) / column.scrollWidth,
    y: (column.scrollTop + column.clientHeight / 2) / column.scrollHeight,
  };
  const width = Math.min(WIDTHS.most, Math.max(WIDTHS.least, one(column, 'figure').offsetWidth * ZOOM_STEP ** step));
  column.style.setProperty('--sheet', step === 0 ? '100%' : `${width}px`);
  column.scrollTo(
    middle.x * column.scrollWidth - column.clientWidth / 2,
    middle.y * column.scrollHeight - column.clientHeight / 2,
  );
}

export function operatePages(root: HTMLElement): void {
  onAction(root, 'view', ({ value }) => showView(root, value));
  onAction(root, 'zoom', ({ value }) => {
    for (const column of all(root, '.pages')) zoom(column, Number(value));
  });
}
