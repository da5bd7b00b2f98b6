import { element, one } from './dom.ts';

const SHOWN_MS = 4000;

export interface Notice {
  /** Says something for a few seconds. `quoted` is the document's own text. */
  say(words: string, quoted?: string): void;
  /** `formats` holds the content for each media type. */
  copy(what: string, formats?: Record<string, string>): void;
}

/** `navigator.clipboard` is missing on plain http, so the content is handed to a copy command. */
function putOnClipboard(formats: Record<string, string>): boolean {
  const fill = (event: ClipboardEvent): void => {
    for (const [type, content] of Object.entries(formats)) event.clipboardData!.setData(type, content);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

export function createNotice(root: HTMLElement): Notice {
  const notice = one(root, '.notice');
  let fading: ReturnType<typeof setTimeout> | undefined;
  notice.addEventListener('animationend', () => notice.replaceChildren());

  function say(words: string, quoted = ''): void {
    notice.replaceChildren(element('span', {}, words), ' ', element('bdi', {}, quoted));
    notice.classList.remove('fading');
    clearTimeout(fading);
    fading = setTimeout(() => notice.classList.add('fading'), SHOWN_MS);
  }

  function copy(what: string, formats: Record<string, string> = { 'text/plain': what }): void {
    say('Copied', what);
    // Safari copies only while something is selected.
    getSelection()!.selectAllChildren(notice.lastElementChild!);
    if (putOnClipboard(formats)) getSelection()!.removeAllRanges();
    else notice.firstElementChild!.textContent = 'The browser did not let this be copied:';
  }

  return { say, copy };
}
