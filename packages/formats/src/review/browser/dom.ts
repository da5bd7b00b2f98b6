/** Some browsers read the address of a download only after they have asked where to save it. */
const DOWNLOAD_START_MS = 60_000;

export const all = <T extends Element = HTMLElement>(within: ParentNode, selector: string): T[] => [
  ...within.querySelectorAll<T>(selector),
];

export const one = <T extends Element = HTMLElement>(within: ParentNode, selector: string): T =>
  within.querySelector<T>(selector)!;

/** Which of the page's documents a node belongs to. */
export const documentOf = (node: Element): number =>
  Number(node.closest<HTMLElement>('[data-document]')?.dataset.document ?? 0);

/** Text goes in as text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** Handles the clicks on whatever has this `data-action`, now or later. */
export function onAction(root: HTMLElement, name: string, act: (control: HTMLButtonElement) => unknown): void {
  root.addEventListener('click', (event) => {
    const control = (event.target as Element).closest<HTMLButtonElement>(`[data-action="${name}"]`);
    if (!control) return;
    event.preventDefault();
    act(control);
  });
}

export function saveFile(name: string, content: BlobPart): void {
  // A browser adds an extension of its own to what it takes for text.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
