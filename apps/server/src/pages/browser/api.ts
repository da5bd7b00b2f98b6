import { one } from '@pdfx/formats/browser';
import type { ReviewEvent } from '../events.ts';
import { Failure } from './failures.ts';
import { settings } from './settings.ts';

export interface Upload {
  file: File;
  password?: string;
  /** What OCR read, which only the server can open. With it, a correction needs no OCR. */
  sealedPages?: Blob;
}

/** The server keeps nothing, so each request holds the files and all that was chosen for them. */
export interface Order {
  uploads: readonly Upload[];
  redacts: boolean;
  redactTerms: readonly string[];
  keepTerms: readonly string[];
}

const VERSIONS = ['before', 'after'];

function formOf({ uploads, redacts, redactTerms, keepTerms }: Order): FormData {
  const form = new FormData();
  for (const [index, { file, password, sealedPages }] of uploads.entries()) {
    // Known here, so that nobody waits for an upload that will be refused.
    if (file.size === 0) throw new Failure({ code: 'EMPTY_FILE', file: index });
    if (file.size > settings.maxBytes) throw new Failure({ code: 'TOO_LARGE', file: index });
    const version = uploads.length === 2 ? VERSIONS[index] : undefined;
    if (password) form.append(version ? `${version}Password` : 'password', password);
    form.append(version ?? 'file', file);
    if (sealedPages && !version) form.append('sealedPages', sealedPages);
  }
  if (!redacts) form.append('pii', 'detect');
  for (const [name, terms] of Object.entries({ redactTerms, keepTerms }))
    for (const term of terms) form.append(name, term);
  return form;
}

const unreachable = (): Promise<never> => Promise.reject(new Failure({ code: 'UNREACHABLE' }));

async function send(path: string, body: BodyInit, signal?: AbortSignal): Promise<Response> {
  const key = one<HTMLInputElement>(document, '#key').value.trim();
  if (/[^!-~]/.test(key)) throw new Failure({ code: 'UNAUTHORIZED' });
  const headers: HeadersInit = key ? { authorization: `Bearer ${key}` } : {};
  const response = await fetch(path, { method: 'POST', body, headers, signal }).catch(unreachable);
  if (response.ok) return response;
  // A proxy answers with a page of its own.
  const ofProxy = { code: response.status === 413 ? 'TOO_LARGE' : 'UNAVAILABLE' };
  throw new Failure(await response.json().catch(() => ofProxy));
}

export const post = async (path: string, order: Order, signal: AbortSignal): Promise<Response> =>
  send(path, formOf(order), signal);

export const postJson = async (path: string, value: object): Promise<Blob> =>
  (await send(path, new Blob([JSON.stringify(value)], { type: 'application/json' }))).blob().catch(unreachable);

export const fetchFile = async (path: string, order: Order, signal: AbortSignal): Promise<Blob> =>
  (await post(path, order, signal)).blob().catch(unreachable);

export async function* eventsOf(response: Response): AsyncGenerator<ReviewEvent> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ''; ; ) {
    const { value = await unreachable() } = await reader.read().catch(unreachable);
    const lines = value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const line of lines) {
      const event: ReviewEvent = JSON.parse(line);
      if (event.type === 'failed') throw new Failure(event.problem);
      if (event.type === 'done') return;
      yield event;
    }
  }
}
