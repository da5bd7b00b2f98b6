import { all, element, mountReview, one, type Review, saveFile } from '@pdfx/formats/browser';
import { fetchFile, type Order } from './api.ts';
import { type Corrector, offerCorrections } from './corrections.ts';
import { Failure, inPlainWords } from './failures.ts';
import { type Reading, read, readValues } from './reading.ts';
import { Task } from './task.ts';
import { barOf, openView, type View } from './views.ts';

const SCROLLED = '[role=tabpanel], .pages';

/** A review within the home page. A correction reads the file again, and the new reading takes the old one's place. */
export class ReviewView implements View {
  readonly element: HTMLElement;
  readonly title: string;
  readonly #name: string;
  readonly #tasks = element('div');
  readonly #failure = element('p', { className: 'failed', role: 'alert' });
  #order: Order;
  #reading!: Reading;
  #review!: Review;
  #shown = new AbortController();
  #drawing: Task | undefined;
  #request: Task | undefined;

  constructor(order: Order, title: string, ...controls: Node[]) {
    this.#order = order;
    this.#name = order.uploads.map(({ file }) => file.name).join(' → ');
    this.title = title;
    this.element = element('div', { className: 'view' }, barOf(this.#name, this.#failure, this.#tasks, ...controls));
  }

  static async open(order: Order, task: Task, ...controls: Node[]): Promise<Review> {
    const reading = await read(order, task);
    const view = new ReviewView(order, reading.title, ...controls);
    view.#show(reading, task);
    openView(view);
    return view.#review;
  }

  focus(): void {
    this.#review.tabs.current().focus();
  }

  close(): void {
    this.#request?.cancel();
    this.#drawing?.cancel();
    this.#shown.abort();
  }

  #show(reading: Reading, task: Task): void {
    const { root } = reading;
    const stem = this.#order.uploads.map(({ file }) => file.name.replace(/\.\w+$/, '')).join(' - ');
    const save = element(
      'button',
      { type: 'button', onclick: () => saveFile(`${stem}.html`, reading.toFile()) },
      'This page',
    );
    save.dataset.needs = 'images';
    const pdf = element('button', { type: 'button', onclick: () => this.#savePdf(stem) }, 'Redacted PDF');
    pdf.hidden = !this.#order.redacts || this.#order.uploads.length > 1;
    root.querySelector('[data-action=print]')?.remove();
    one(root, '.downloads').append(pdf, save);
    this.element.append(root);
    this.#reading = reading;
    this.#review = mountReview(root, stem);
    this.#shown = new AbortController();
    offerCorrections(root, this.#corrector());
    void this.#draw(reading, task);
  }

  async #draw(reading: Reading, task: Task): Promise<void> {
    this.#drawing = task;
    this.#tasks.append(task.element);
    this.#updateDownloads();
    await reading.draw().catch((error) => this.#report(error, task));
    if (this.#drawing !== task) return;
    this.#drawing = undefined;
    this.#updateDownloads();
    if (!reading.root.querySelector('[data-slot]')) return;
    const resume = element('button', { type: 'button', onclick: () => this.#apply({}) }, 'Draw the other pages');
    this.#tasks.append(resume);
    this.#shown.signal.addEventListener('abort', () => resume.remove());
  }

  /** While a correction is under way, a download would still hold what it is to remove. */
  #updateDownloads(): void {
    for (const button of all<HTMLButtonElement>(this.#reading.root, '.downloads button, .actions button'))
      button.disabled = Boolean(this.#request || (this.#drawing && button.dataset.needs));
  }

  #report(error: unknown, { signal }: Task): undefined {
    if (signal.aborted) return;
    if (!(error instanceof Failure)) throw error;
    this.#failure.textContent = inPlainWords(error, this.#name);
  }

  /** Gives nothing if it fails or is cancelled. */
  async #ask<T>(words: string, request: (task: Task) => Promise<T>): Promise<[T, Task] | undefined> {
    this.#request?.cancel();
    const task = new Task(words);
    this.#request = task;
    this.#failure.textContent = '';
    this.#tasks.append(task.element);
    this.#updateDownloads();
    try {
      return [await request(task), task];
    } catch (error) {
      return this.#report(error, task);
    } finally {
      task.end();
      if (this.#request === task) this.#request = undefined;
      this.#updateDownloads();
    }
  }

  async #savePdf(stem: string): Promise<void> {
    const [pdf] =
      (await this.#ask('Writing the PDF', (task) => fetchFile('v1/extract?format=pdf', this.#order, task.signal))) ??
      [];
    if (pdf) saveFile(`${stem}.redacted.pdf`, pdf);
  }

  #corrector(): Corrector {
    const order = this.#order;
    let values: Record<string, string> | undefined;
    return {
      order,
      signal: this.#shown.signal,
      apply: (terms, done) => void this.#apply(terms, done),
      values: async () => (values ??= (await this.#ask('Fetching the values', (task) => readValues(order, task)))?.[0]),
    };
  }

  async #apply(terms: Partial<Order>, done = ''): Promise<void> {
    const order = { ...this.#order, ...terms };
    const [reading, task] = (await this.#ask('Reading the file again', (task) => read(order, task))) ?? [];
    if (!reading || !task) return;
    if (done && reading.text === this.#reading.text) {
      task.cancel();
      return this.#review.notice.say('Nothing changed. Only whole words are found.');
    }
    const { root } = this.#reading;
    const tab = this.#review.tabs.all.indexOf(this.#review.tabs.current());
    const scrolls = all(root, SCROLLED).map(({ scrollTop }) => scrollTop);
    this.close();
    root.remove();
    this.#order = order;
    this.#show(reading, task);
    this.#review.tabs.show(this.#review.tabs.all[tab]!);
    this.focus();
    for (const [index, scroller] of all(reading.root, SCROLLED).entries()) scroller.scrollTop = scrolls[index]!;
    if (done) this.#review.notice.say(done);
  }
}
