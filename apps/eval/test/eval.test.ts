import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { textPdf } from '@pdfx/fixtures';
import { afterAll, beforeAll, expect, test } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/main.mjs', import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'pdfx-eval-test-'));
const outputs = join(root, 'outputs');

function evaluate(...args) {
  const command = [MAIN, root, '--baseline', join(root, 'baseline'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, printed: stdout + stderr };
}

async function addFile(name, printed, expected = printed) {
  writeFileSync(join(root, 'columns', `${name}.pdf`), await textPdf([[printed]]));
  writeFileSync(join(root, 'columns', `${name}.json`), JSON.stringify([{ type: 'present', text: expected }]));
}

let recording = { status: -1, printed: '' };
beforeAll(async () => {
  mkdirSync(join(root, 'columns'));
  await addFile('b', 'The rent is due monthly.');
  await addFile('c', 'The deposit is held in trust.');
  await addFile('d', 'The garden is kept tidy.', 'The garden is paved.');
  recording = evaluate('--record', '--keep', outputs);
});
afterAll(() => rmSync(root, { recursive: true }));

test('each set is printed for the tuning files and for the third that is set aside', () => {
  expect(recording.status).toBe(0);
  expect(recording.printed).toMatch(
    /columns +tuning +2 files +score 1.000.*\ncolumns +set aside +1 files +score 0.000/,
  );
});

test('the baseline names no file', () => {
  const [first] = readFileSync(join(root, 'baseline/columns.jsonl'), 'utf8').split('\n');
  expect(JSON.parse(first)).toEqual({
    key: expect.stringMatching(/^[\da-f]{12}$/),
    part: 'tuning',
    digest: expect.stringMatching(/^[\da-f]{8}$/),
    figures: { score: 1, whole: 1 },
  });
});

test('the worst files never include one that is set aside', () => {
  const { printed, status } = evaluate('--outputs', outputs, '--worst', '3');
  expect([status, printed.match(/^ {2}\w/gm)]).toEqual([0, ['  b', '  c']]);
});

test('a file that fell is named and fails the run, unless it is no longer the recorded file', async () => {
  writeFileSync(join(outputs, 'columns/c.md'), 'Nothing of it.');
  const fallen = evaluate('--outputs', outputs);
  expect(fallen.status).toBe(1);
  expect(fallen.printed).toContain('FELL c (tuning): score 1.000 to 0.000');

  await addFile('c', 'Another document of the same name.');
  expect(evaluate('--outputs', outputs)).toEqual({
    status: 0,
    printed: expect.stringContaining('not in the baseline: 1'),
  });
});

test('a new file moves no other into or out of the third', async () => {
  await addFile('a', 'It sorts first.');
  expect(evaluate('--outputs', outputs, '--only', '^d$').printed).toMatch(/^columns +set aside +1 files/);
});

test('an unknown set is refused, with the names of the sets', () => {
  expect(evaluate('--sets', 'poems')).toEqual({ status: 2, printed: expect.stringContaining('pages, ') });
});
