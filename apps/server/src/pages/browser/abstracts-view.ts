import { element, saveFile } from '@pdfx/formats/browser';
import { AbstractTable, abstractOf } from './abstract-table.ts';
import { type Order, postJson, type Upload } from './api.ts';
import { Failure, inPlainWords } from './failures.ts';
import type { Task } from './task.ts';
import { barOf, openView } from './views.ts';

/** Enough to keep a server busy while the next file is sent. */
const FILES_AT_ONCE = 3;

function downloadsOf({ uploads }: Order, { outcomes }: AbstractTable, failure: HTMLElement): HTMLButtonElement[] {
  const entryOf = (upload: Upload): object => {
    const outcome = outcomes.get(upload) ?? new Failure({ code: 'ABORTED', detail: 'It was not read.' });
    const found =
      outcome instanceof Failure
        ? { error: { code: outcome.code, message: inPlainWords(outcome, upload.file.name) } }
        : { abstract: outcome.abstract };
    return { file: upload.file.name, ...found };
  };
  async function save(format: string): Promise<void> {
    failure.textContent = '';
    try {
      saveFile(`abstracts.${format}`, await postJson(`v1/review/abstracts.${format}`, uploads.map(entryOf)));
    } catch (error) {
      failure.textContent = inPlainWords(error as Failure, 'The table');
    }
  }
  return Object.entries({ xlsx: 'Excel', csv: 'CSV' }).map(([format, label]) =>
    element('button', { type: 'button', disabled: true, onclick: () => save(format) }, label),
  );
}

export async function openAbstracts(order: Order, task: Task): Promise<void> {
  const { uploads } = order;
  const table = new AbstractTable(order);
  const waiting = uploads.values();
  const count = (): void => task.show('Files read', table.outcomes.size, uploads.length);

  // A key that is missing would fail every file, so the form asks for it.
  const first = waiting.next().value!;
  const outcome = await abstractOf(order, first, task.signal);
  task.signal.throwIfAborted();
  if (outcome instanceof Failure && outcome.code === 'UNAUTHORIZED') throw outcome;
  table.show(first, outcome);
  count();

  const failure = element('p', { className: 'failed', role: 'alert' });
  const downloads = downloadsOf(order, table, failure);
  const title = 'Abstracts';
  const header = element(
    'header',
    {},
    element('h1', {}, title),
    element(
      'p',
      { className: 'badges' },
      element('span', { className: 'badge' }, order.redacts ? 'Redacted' : 'Not redacted'),
    ),
    element(
      'div',
      { className: 'downloads', role: 'group', ariaLabel: 'Download' },
      element('span', {}, 'Download'),
      ...downloads,
    ),
  );
  const main = element('main', { className: 'table-view', tabIndex: 0 }, table.element);
  openView({
    element: element(
      'div',
      { className: 'view' },
      barOf(`${uploads.length} files`, failure, task.element),
      header,
      main,
    ),
    title,
    focus: () => main.focus(),
    close: () => task.cancel(),
  });

  async function takeFiles(): Promise<void> {
    for (const upload of waiting) {
      const outcome = await abstractOf(order, upload, task.signal);
      if (task.signal.aborted) return;
      table.show(upload, outcome);
      count();
    }
  }
  Promise.all(Array.from({ length: FILES_AT_ONCE }, takeFiles)).finally(() => {
    task.end();
    for (const button of downloads) button.disabled = false;
  });
}
