/** The controls with which a reader corrects the redaction, in the list of personal data. */
import { all, element, one } from '@pdfx/formats/browser';
import type { Order } from './api.ts';
import { offerToRedact, termsIn } from './selection.ts';
import { settings } from './settings.ts';

export interface Corrector {
  order: Order;
  /** Reads the file again with these terms, and then says `done`. */
  apply(terms: Partial<Pick<Order, 'redactTerms' | 'keepTerms'>>, done: string): void;
  /** The values behind the placeholders; nothing if they could not be had. */
  values(): Promise<Record<string, string> | undefined>;
  /** Aborts when this reading of the file is no longer shown. */
  signal: AbortSignal;
}

const button = (label: string, onclick: () => unknown, more: Partial<HTMLButtonElement> = {}): HTMLElement =>
  element('button', { type: 'button', onclick, ...more }, label);

const without = (terms: readonly string[], gone: readonly string[]): string[] =>
  terms.filter((term) => !gone.includes(term));

function redact({ order, apply }: Corrector, terms: string[]): void {
  const redactTerms = [...without(order.redactTerms, terms), ...terms];
  apply({ redactTerms, keepTerms: without(order.keepTerms, terms) }, `Redacted “${terms.join('”, “')}” everywhere.`);
}

async function keep({ order, apply, values }: Corrector, placeholder: string): Promise<void> {
  const value = (await values())?.[placeholder];
  if (value === undefined) return;
  apply(
    { keepTerms: [...order.keepTerms, value], redactTerms: without(order.redactTerms, [value]) },
    `“${value}” is no longer redacted.`,
  );
}

function termForm(corrector: Corrector): HTMLElement {
  const input = element('input', {
    dir: 'auto',
    required: true,
    placeholder: 'A name that was missed',
    ariaLabel: 'A name to redact',
  });
  const onsubmit = (): boolean => {
    const terms = termsIn(input.value);
    if (terms.length > 0) redact(corrector, terms);
    return false;
  };
  return element('form', { onsubmit }, input, element('button', {}, 'Redact'));
}

function correctionList({ order, apply }: Corrector): HTMLElement {
  const lines = (['redactTerms', 'keepTerms'] as const).flatMap((list) =>
    order[list].map((term) => {
      const words = `You ${list === 'redactTerms' ? 'redacted' : 'kept'} “${term}”`;
      const takeBack = (): void => apply({ [list]: without(order[list], [term]) }, 'The correction is taken back.');
      return element('li', {}, words, button('Take back', takeBack, { ariaLabel: `Take back: ${words}` }));
    }),
  );
  return element('ul', { hidden: lines.length === 0 }, ...lines);
}

/** The values stay on the screen: no download has them. */
function offerValues(panel: HTMLElement, corrector: Corrector): HTMLElement {
  const items = all(panel, '[data-placeholder]');
  for (const item of items) {
    const undo = button('Do not redact', () => keep(corrector, item.dataset.placeholder!), { tabIndex: item.tabIndex });
    undo.dataset.action = 'keep';
    one(item, '.cell').append(element('p', { className: 'actions' }, undo));
  }
  const reveal = button(
    'Show the redacted values (this is logged)',
    async () => {
      const values = await corrector.values();
      if (!values || reveal.hidden) return;
      for (const item of items)
        one(item, '.body').append(
          ' = ',
          element('bdi', { className: 'value' }, values[item.dataset.placeholder!] ?? ''),
        );
      reveal.hidden = true;
      items[0]!.focus();
    },
    { hidden: items.length === 0 },
  );
  return reveal;
}

export function offerCorrections(root: HTMLElement, corrector: Corrector): void {
  const panel = root.querySelector<HTMLElement>('[role=tabpanel][aria-label="Personal data"]');
  if (!panel || !corrector.order.redacts) return;
  const hint = element('p', {}, 'To redact more, select it in a list or on a page, or type it here.');
  const undo = settings.allowUnredacted
    ? offerValues(panel, corrector)
    : element('p', {}, 'This server lets no finding be undone.');
  panel.prepend(
    element('div', { className: 'corrections' }, hint, termForm(corrector), correctionList(corrector), undo),
  );
  offerToRedact(root, (terms) => redact(corrector, terms), corrector.signal);
}
