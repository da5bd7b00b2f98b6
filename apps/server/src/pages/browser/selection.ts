import { element } from '@pdfx/formats/browser';

/** In characters: more than this is a passage to copy, and not a name. */
const MAX_TERM_LENGTH = 200;
/** In pixels, between the selection and the button. */
const GAP = 8;

const PLACEHOLDER = /\[[A-Z_]+\d\w*\]/;
/** What a drag or a double click takes along with a name. */
const EDGES = /^[^\p{L}\p{N}+@]+|(?:['’]s)?[^\p{L}\p{M}\p{N}]*$/gu;

/** The terms in some text. A placeholder in it is redacted already, and parts them. */
export const termsIn = (text: string): string[] =>
  text
    .split(PLACEHOLDER)
    .map((part) => part.replace(/\s+/g, ' ').replace(EDGES, ''))
    .filter((term) => term.length > 1);

/** Shows a button beside the words that are selected in a list or on a page, until `signal` aborts. */
export function offerToRedact(root: HTMLElement, redact: (terms: string[]) => void, signal: AbortSignal): void {
  const button = root.appendChild(element('button', { type: 'button', className: 'redact-selection', hidden: true }));
  // A press would otherwise drop the selection, and the button with it.
  button.addEventListener('mousedown', (event) => event.preventDefault());

  function update(): void {
    const selection = getSelection()!;
    const home = selection.anchorNode?.parentElement?.closest('.entry, .sheet, h1');
    const text = home && root.contains(home) ? selection.toString() : '';
    const terms = text.length > MAX_TERM_LENGTH ? [] : termsIn(text);
    button.hidden = terms.length === 0;
    if (button.hidden) return;
    button.textContent = `Redact “${terms.join('”, “')}”`;
    button.onclick = () => {
      selection.removeAllRanges();
      redact(terms);
    };
    const { left, bottom } = selection.getRangeAt(0).getBoundingClientRect();
    button.style.left = `${Math.max(GAP, Math.min(left, innerWidth - button.offsetWidth - GAP))}px`;
    button.style.top = `${Math.min(bottom + GAP, innerHeight - button.offsetHeight - GAP)}px`;
  }

  document.addEventListener('selectionchange', update, { signal });
  document.addEventListener('scroll', update, { signal, capture: true });
}
