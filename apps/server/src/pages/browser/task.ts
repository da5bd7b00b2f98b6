import { element } from '@pdfx/formats/browser';

/** Work under way, shown with its progress and a button that cancels it. */
export class Task {
  readonly #stop = new AbortController();
  readonly #words = element('span');
  readonly #bar = element('progress');
  readonly element: HTMLElement;

  constructor(words: string) {
    const cancel = element('button', { type: 'button', onclick: () => this.cancel() }, 'Cancel');
    this.element = element('div', { className: 'task' }, this.#words, this.#bar, cancel);
    this.show(words);
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  show(words: string, done?: number, total?: number): void {
    this.#words.textContent = total ? `${words}: ${done} of ${total}` : `${words}…`;
    this.#bar.ariaLabel = words;
    if (total) Object.assign(this.#bar, { max: total, value: done });
    else this.#bar.removeAttribute('value');
  }

  cancel(): void {
    this.#stop.abort();
    this.end();
  }

  end(): void {
    this.element.remove();
  }
}
