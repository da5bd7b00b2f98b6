import { fileURLToPath } from 'node:url';
import { textPdf } from '@pdfx/fixtures';
import { serve } from '@pdfx/fixtures/loopback';
import { expect, onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../bin/pdfx-server.js', import.meta.url));
export const KEYS = ['first-key-0123456789', 'second-key-0123456789'];
export const EMAIL = 'imogen@larkmoor.example';
export const SENTENCE = 'The tenant shall keep the premises in good repair, and shall send all notices to';

export const letter = (options?) => textPdf([Array(4).fill(`${SENTENCE} ${EMAIL} today.`)], options);

export const bearer = (key) => ({ authorization: `Bearer ${key}` });

export function form(file, fields = {}) {
  const body = new FormData();
  body.append('file', new Blob([file]), 'a.pdf');
  for (const [name, value] of Object.entries(fields)) for (const each of [value].flat()) body.append(name, each);
  return body;
}

/** Two versions of a letter that differ in an email address. The earlier one is encrypted. */
export async function versionsForm(fields = {}) {
  const version = async (email, options?) => new Blob([await textPdf([[`${SENTENCE} ${email} today.`]], options)]);
  const body = new FormData();
  body.append('after', await version('desk@larkmoor.example'), 'b.pdf');
  body.append('before', await version(EMAIL, { userPassword: 'sesame' }), 'a.pdf');
  for (const [name, value] of Object.entries({ beforePassword: 'sesame', ...fields })) body.append(name, value);
  return body;
}

/** Posts bytes, a form or JSON. */
export function post(url, body, { headers = {}, ...init } = {}) {
  const isJson = !(body instanceof Uint8Array || body instanceof FormData);
  return fetch(url, {
    method: 'POST',
    body: isJson ? JSON.stringify(body) : body,
    headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
    ...init,
  });
}

export async function expectProblem(answer, status, code) {
  const response = await answer;
  const problem = await response.json();
  expect(problem).toMatchObject({ status, code, detail: expect.any(String) });
  expect([response.status, response.headers.get('content-type')]).toEqual([
    status,
    expect.stringMatching(/problem\+json/),
  ]);
  return problem;
}

/** A file server that answers only when told to, so that a test decides how long the work lasts. */
export async function heldFile() {
  const held = [];
  const server = await serve((_, response) => held.push(response));
  onTestFinished(server.close);
  return { url: `${server.url}/a.pdf`, held };
}
