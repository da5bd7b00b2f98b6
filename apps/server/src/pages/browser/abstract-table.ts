import { element, one } from '@pdfx/formats/browser';
import type { AbstractEvent, DocumentRows } from '../events.ts';
import { eventsOf, type Order, post, type Upload } from './api.ts';
import { Failure, inPlainWords } from './failures.ts';
import { openFiles } from './form.ts';
import { ReviewView } from './review-view.ts';

/** A note takes the rest of its row. */
const MOST_COLUMNS = 20;

export type Outcome = AbstractEvent | Failure;

export async function abstractOf(order: Order, upload: Upload, signal: AbortSignal): Promise<Outcome> {
  try {
    for await (const event of eventsOf(await post('v1/review/abstract', { ...order, uploads: [upload] }, signal)))
      if (event.type === 'abstract') return event;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
  return new Failure({ code: 'INTERNAL' });
}

/** One row for each contract. Each fact opens its file's review at its passage. */
export class AbstractTable {
  readonly element: HTMLTableElement = element('table', { className: 'abstracts' }, element('thead'));
  readonly outcomes: Map<Upload, Outcome> = new Map();
  readonly #bodies: Map<Upload, HTMLElement>;
  readonly #order: Order;

  constructor(order: Order) {
    this.#order = order;
    this.#bodies = new Map(order.uploads.map((upload) => [upload, this.element.createTBody()]));
    for (const upload of order.uploads) this.#note(upload, 'Not read yet.');
  }

  show(upload: Upload, outcome: Outcome): void {
    this.outcomes.set(upload, outcome);
    if (outcome instanceof Failure) {
      this.#note(
        upload,
        inPlainWords(outcome, upload.file.name),
        ...(outcome.code.startsWith('PASSWORD') ? [this.#unlocker(upload)] : []),
      );
      return;
    }
    const labels = ['File', ...outcome.documents[0]!.facts.map(({ label }) => label), 'Provisions'];
    one(this.element, 'thead').replaceChildren(
      element('tr', {}, ...labels.map((label) => element('th', { scope: 'col' }, label))),
    );
    this.#bodies
      .get(upload)!
      .replaceChildren(...outcome.documents.map((rows, index) => this.#rowOf(upload, rows, index)));
  }

  #note(upload: Upload, ...content: (Node | string)[]): void {
    const name = element('th', { scope: 'row' }, upload.file.name);
    this.#bodies
      .get(upload)!
      .replaceChildren(element('tr', {}, name, element('td', { colSpan: MOST_COLUMNS }, ...content)));
  }

  #unlocker(upload: Upload): HTMLElement {
    const input = element('input', {
      type: 'password',
      autocomplete: 'off',
      ariaLabel: `Password for “${upload.file.name}”`,
    });
    const onsubmit = (): boolean => {
      upload.password = input.value;
      this.#note(upload, 'Reading…');
      abstractOf(this.#order, upload, new AbortController().signal).then((outcome) => this.show(upload, outcome));
      return false;
    };
    return element('form', { onsubmit }, input, ' ', element('button', {}, 'Open'));
  }

  #rowOf(upload: Upload, { name, qualityRating, facts, provisions }: DocumentRows, document: number): HTMLElement {
    const opener = (words: string, id = '', title = ''): HTMLElement => {
      const open = (): Promise<void> =>
        openFiles({ ...this.#order, uploads: [upload] }, async (order, task) =>
          (await ReviewView.open(order, task)).goTo(id, document),
        );
      return element('button', { type: 'button', dir: 'auto', title, onclick: open }, words);
    };
    const summary = element('summary', {}, `${provisions.length} ${provisions.length === 1 ? 'kind' : 'kinds'}`);
    const kinds = provisions.map(({ label }) => opener(label, `provision ${label}`));
    const isDoubtful = qualityRating === 'marginal' || qualityRating === 'poor';
    const doubt = isDoubtful ? [element('p', { className: 'doubt-note' }, `Quality: ${qualityRating}`)] : [];
    return element(
      'tr',
      {},
      element('th', { scope: 'row' }, opener(name ? `${upload.file.name} › ${name}` : upload.file.name), ...doubt),
      ...facts.map(({ label, entries }) =>
        element(
          'td',
          {},
          ...(entries.length > 0
            ? entries.map(({ text, citation }) => opener(text, `fact ${label}`, citation))
            : ['Not found']),
        ),
      ),
      element('td', {}, provisions.length > 0 ? element('details', {}, summary, ...kinds) : 'Not found'),
    );
  }
}
