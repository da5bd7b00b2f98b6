import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { readMapFile, redact, restore, updateMapFile, writeMapFile } from '../src/index.ts';

const mapOf = (values) => ({ version: 1, values });
let folder = '';
let path = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pdfx-map-'));
  path = join(folder, 'map.json');
});
afterEach(() => rmSync(folder, { recursive: true }));

it('writes a file that only its owner can read, and extends it', async () => {
  writeFileSync(path, '', { mode: 0o644 });
  await writeMapFile(path, mapOf({ '[PERSON_1]': 'Ada' }));
  await writeMapFile(path, mapOf({ '[PERSON_2]': 'ليلى' }));
  expect(await readMapFile(path)).toEqual(mapOf({ '[PERSON_1]': 'Ada', '[PERSON_2]': 'ليلى' }));
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['map.json']);
});

it('refuses to give a placeholder another value', async () => {
  await writeMapFile(path, mapOf({ '[PERSON_1]': 'Ada' }));
  await expect(writeMapFile(path, mapOf({ '[PERSON_1]': 'Bea' }))).rejects.toMatchObject({ code: 'INVALID_MAP' });
  expect(await readMapFile(path)).toEqual(mapOf({ '[PERSON_1]': 'Ada' }));
});

it('encrypts with a key, and opens with no other', async () => {
  const map = mapOf({ '[PERSON_1]': 'Ada Brandvold' });
  await writeMapFile(path, map, { key: 'right' });
  expect(readFileSync(path, 'utf8')).not.toMatch(/Brandvold|PERSON/);
  expect(await readMapFile(path, { key: 'right' })).toEqual(map);
  await expect(readMapFile(path, { key: 'wrong' })).rejects.toThrow(/key does not open/);
  await expect(writeMapFile(path, map)).rejects.toThrow(/is encrypted/);
});

it('leaves a file that is not a map as it is', async () => {
  for (const content of ['Ada Brandvold', '{"name":"Ada"}']) {
    writeFileSync(path, content);
    await expect(writeMapFile(path, mapOf({}))).rejects.toThrow(/not a pdfx redaction map/);
    expect(readFileSync(path, 'utf8')).toBe(content);
  }
});

it('names the cause when there is no file, or no place for one', async () => {
  await expect(readMapFile(path)).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
  await expect(readMapFile(folder)).rejects.toMatchObject({ code: 'FILE_UNREADABLE' });
  writeFileSync(path, '');
  await expect(writeMapFile(join(path, 'inner.json'), mapOf({}))).rejects.toMatchObject({ code: 'OUTPUT_FAILED' });
});

it('makes runs at the same time take turns', async () => {
  const texts = ['a@one.example', 'b@two.example', 'c@three.example', 'd@four.example'];
  const redacted = [];
  const run = (text, index) =>
    updateMapFile(path, async (map) => {
      const redaction = await redact(text, { map });
      redacted[index] = redaction.text;
      return redaction.map;
    });
  await Promise.all(texts.map(run));
  const map = await readMapFile(path);
  expect(redacted.map((text) => restore(text, map))).toEqual(texts);
});

it('says once that it waits for a run that holds the file', async () => {
  let waits = 0;
  let second = Promise.resolve();
  await updateMapFile(path, async (map) => {
    await new Promise((resolve) => {
      second = writeMapFile(path, mapOf({ '[PERSON_1]': 'Ada' }), { onWait: () => resolve(waits++) });
    });
    return map;
  });
  await second;
  expect([waits, await readMapFile(path)]).toEqual([1, mapOf({ '[PERSON_1]': 'Ada' })]);
});

it('takes over the lock of a run that was killed, without waiting', async () => {
  const entry = new URL('../dist/index.mjs', import.meta.url).href;
  const script = `(await import('${entry}')).updateMapFile(process.argv[1], () => process.kill(process.pid, 'SIGKILL'))`;
  spawnSync(process.execPath, ['--input-type=module', '--eval', script, path]);
  expect(readdirSync(folder)).toEqual(['map.json.lock']);
  await writeMapFile(path, mapOf({}), { onWait: () => expect.unreachable() });
  expect(readdirSync(folder)).toEqual(['map.json']);
});

it('opens an encrypted file of version 1', async () => {
  const stored = new URL('map-v1.json', import.meta.url);
  expect(await readMapFile(fileURLToPath(stored), { key: 'a passphrase' })).toEqual(mapOf({ '[PERSON_1]': 'Ada' }));
});
