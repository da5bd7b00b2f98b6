/** Runs in the browser: the page holds this function's source, so it uses nothing from outside itself. */
export function operateDropPage(): void {
  const find = <T extends HTMLElement = HTMLInputElement>(selector: string) => document.querySelector<T>(selector)!;
  const form = find<HTMLFormElement>('form');
  const frame = find<HTMLIFrameElement>('iframe');
  const picker = find('[name=file]');
  const password = find('[name=password]');
  let pending: AbortController | undefined;

  function say(message: string, failed = false): void {
    Object.assign(find('[role=status]'), { textContent: message, className: failed ? 'failed' : '' });
  }

  function showReview(page: Blob | undefined): void {
    URL.revokeObjectURL(frame.src);
    frame.src = page ? URL.createObjectURL(page) : 'about:blank';
    find<HTMLAnchorElement>('[download]').href = frame.src;
    find('#review').hidden = !page;
    form.hidden = Boolean(page);
    (page ? frame : picker).focus();
  }

  function showProblem({ code, detail }: { code: string; detail: string }): void {
    say(code === 'UNAUTHORIZED' ? 'Enter a valid API key.' : detail, true);
    if (code === 'UNAUTHORIZED') find('#key').select();
    if (!code.startsWith('PASSWORD')) return;
    password.parentElement!.hidden = false;
    password.select();
  }

  async function submit(): Promise<void> {
    const file = picker.files![0];
    if (!file) return picker.click();
    pending?.abort();
    pending = new AbortController();
    const { signal } = pending;
    const body = new FormData(form);
    if (!password.value) body.delete('password');
    say(`Reading ${file.name}…`);
    try {
      const headers = { authorization: `Bearer ${find('#key').value.trim()}` };
      const response = await fetch('v1/extract?format=html', { method: 'POST', body, headers, signal });
      if (!response.ok) return showProblem(await response.json());
      showReview(await response.blob());
      find('#name').textContent = file.name;
      find<HTMLAnchorElement>('[download]').download = `${file.name.replace(/\.\w+$/, '')}.html`;
      say('');
      picker.value = password.value = '';
    } catch {
      if (!signal.aborted) say('The server could not be reached.', true);
    }
  }

  picker.addEventListener('change', () => picker.files![0] && submit());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void submit();
  });
  find('#another').addEventListener('click', () => showReview(undefined));
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      form.classList.toggle('over', type === 'dragover');
      if (type !== 'drop' || !event.dataTransfer?.files.length) return;
      if (form.hidden) showReview(undefined);
      if (event.dataTransfer.files.length > 1) return say('Drop one file at a time.', true);
      picker.files = event.dataTransfer.files;
      void submit();
    });
  }
}
