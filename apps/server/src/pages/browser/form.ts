import { one } from '@pdfx/formats/browser';
import type { Order, Upload } from './api.ts';
import { Failure, inPlainWords } from './failures.ts';
import { Task } from './task.ts';
import { passThroughForm } from './views.ts';

/** Resolves once there is something to show. The task goes on there. */
export type Opener = (order: Order, task: Task) => Promise<void>;

const form = one<HTMLFormElement>(document, '#start form');
const picker = one<HTMLInputElement>(form, '[type=file]');
const key = one<HTMLInputElement>(form, '#key');
const locked = one(form, '#locked');
const password = one<HTMLInputElement>(locked, 'input');
const [problem, again] = [one(form, '#problem'), one(form, '#again')];

const WORTH_ANOTHER_TRY = ['BUSY', 'UNAVAILABLE', 'UNREACHABLE', 'UPLOAD_TIMEOUT'];

let waiting: Task | undefined;

function reset(): void {
  waiting?.cancel();
  problem.textContent = password.value = '';
  locked.hidden = again.hidden = true;
}

/** Says what went wrong, and asks for whatever would let another try succeed. */
function showFailure(failure: Failure, upload: Upload, retry: () => void): void {
  const isLocked = failure.code.startsWith('PASSWORD');
  const asked = isLocked ? password : failure.code === 'UNAUTHORIZED' ? key : undefined;
  problem.textContent = inPlainWords(failure, upload.file.name);
  locked.hidden = !isLocked;
  one(locked, 'span').textContent = `Password for “${upload.file.name}”`;
  again.hidden = !asked && !WORTH_ANOTHER_TRY.includes(failure.code);
  again.textContent = asked ? 'Open' : 'Try again';
  asked?.focus();
  asked?.select();
  form.onsubmit = () => {
    if (isLocked) upload.password = password.value;
    if (!again.hidden) retry();
    return false;
  };
}

/** Reads the files from the form, which shows the progress and any failure. */
export async function openFiles(order: Order, open: Opener): Promise<void> {
  passThroughForm();
  reset();
  const { uploads } = order;
  const task = new Task(`Reading ${uploads.length === 1 ? `“${uploads[0]!.file.name}”` : `${uploads.length} files`}`);
  waiting = task;
  problem.before(task.element);
  try {
    await open(order, task);
  } catch (error) {
    task.end();
    if (task.signal.aborted) return;
    if (!(error instanceof Failure)) throw error;
    showFailure(error, uploads[error.file ?? 0]!, () => openFiles(order, open));
  } finally {
    if (waiting === task) waiting = undefined;
  }
}

/** Takes files from the form's picker, and from a drop anywhere on the page. */
export function acceptFiles(open: Opener): void {
  function take(files: FileList | null | undefined): void {
    const uploads = Array.from(files ?? [], (file) => ({ file }));
    const redacts = !form.querySelector('[name=unredacted]:checked');
    // Emptied, so that choosing the same file again is a change.
    picker.value = '';
    if (uploads.length > 0) void openFiles({ uploads, redacts, redactTerms: [], keepTerms: [] }, open);
  }

  form.onsubmit = () => false;
  picker.addEventListener('change', () => take(picker.files));
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('over', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer.files);
    });
  }
}
