import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { expect, it } from 'vitest';
import { folderWith, pdfx } from './run.ts';

const LETTER = '\ufeffDear Ms Zoé Brandvold,\r\n\r\n\tyour card is 4111 1111\r\n1111 1111.  ';

it('redacts a folder with one encrypted map, and restores it byte for byte', async () => {
  const files = { 'in/a.txt': LETTER, 'in/deep/b.md': '# Mr Okafor and Ms Zoé Brandvold\n' };
  const folder = folderWith(files);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const env = { PDFX_MAP_KEY: 'a passphrase' };
  expect(await pdfx(folder, ['redact', 'in', '--out', 'safe', '--map', 'map.json'], { env })).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(read('safe/a.txt')).toBe('\ufeffDear Ms [PERSON_1],\r\n\r\n\tyour card is [CARD_1]\r\n[CARD_1b].  ');
  expect(read('safe/deep/b.md')).toBe('# Mr [PERSON_2] and Ms [PERSON_1]\n');
  expect(read('map.json')).not.toContain('Okafor');

  await pdfx(folder, ['restore', 'safe', '--out', 'back', '--map', 'map.json'], { env });
  expect([read('back/a.txt'), read('back/deep/b.md')]).toEqual(Object.values(files));
  const locked = await pdfx(folder, ['restore', 'safe/a.txt', '--map', 'map.json']);
  expect(locked).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('is encrypted') });
});

it('works in a pipe, and says when the map lacks a placeholder', async () => {
  const folder = folderWith({});
  const args = ['-', '--map', 'map.json'];
  const redacted = await pdfx(folder, ['redact', ...args, '--redact-terms', 'heron'], {
    input: 'Mr Okafor leads Heron',
  });
  expect(redacted.stdout).toBe('Mr [PERSON_1] leads [TERM_1]');
  const restored = await pdfx(folder, ['restore', ...args], { input: '[PERSON_1], not [PERSON_7]' });
  expect(restored).toMatchObject({
    status: 0,
    stdout: 'Okafor, not [PERSON_7]',
    stderr: expect.stringContaining('lacks 1'),
  });
});

it('refuses what is not text in the encoding, and goes on', async () => {
  const utf16 = Buffer.from('Mr Okafor', 'utf16le');
  const folder = folderWith({ 'a.pdf': await textPdf([['Text']]), 'b.txt': utf16, 'c.txt': 'plain' });
  const { status, stderr } = await pdfx(folder, ['redact', 'a.pdf', 'b.txt', 'c.txt', '--out', 'safe']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/a\.pdf: error INVALID_TEXT: This is a PDF.*\n.*b\.txt: error INVALID_TEXT.*--encoding/);
  expect(['a.pdf', 'b.txt', 'c.txt'].map((name) => existsSync(join(folder, 'safe', name)))).toEqual([
    false,
    false,
    true,
  ]);

  await pdfx(folder, ['redact', 'b.txt', '--out', 'safe', '--encoding', 'utf-16le']);
  expect(readFileSync(join(folder, 'safe/b.txt'), 'utf16le')).toBe('Mr [PERSON_1]');
});

it('keeps a file in the UTF-16 that its byte order mark names', async () => {
  const little = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const big = (text) => little(text).swap16();
  const folder = folderWith({ 'in/a.csv': little('Name\tCity\r\nZoé Qarth\tFès'), 'in/b.txt': big('Mr Okafor') });
  expect((await pdfx(folder, ['redact', 'in', '--out', 'safe'])).status).toBe(0);
  expect(readFileSync(join(folder, 'safe/a.csv'))).toEqual(little('Name\tCity\r\n[PERSON_1]\tFès'));
  expect(readFileSync(join(folder, 'safe/b.txt'))).toEqual(big('Mr [PERSON_1]'));
});

it('replaces neither an input nor the map', async () => {
  const folder = folderWith({ 'a.txt': 'Mr Okafor' });
  expect((await pdfx(folder, ['redact', 'a.txt', '--out', '.'])).stderr).toContain('OUTPUT_FAILED');
  expect((await pdfx(folder, ['redact', 'a.txt', '--out', 'safe', '--map', 'safe/a.txt'])).stderr).toContain(
    'OUTPUT_FAILED',
  );
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('Mr Okafor');
  expect(readFileSync(join(folder, 'safe/a.txt'), 'utf8')).toContain('"[PERSON_1]": "Okafor"');
});

it('refuses a map that was saved in another encoding, and restores no wrong letters', async () => {
  const map = Buffer.from(JSON.stringify({ version: 1, values: { '[PERSON_1]': 'Léa Roy' } }), 'latin1');
  const folder = folderWith({ 'map.json': map, 'a.txt': 'Thank [PERSON_1].' });
  expect(await pdfx(folder, ['restore', 'a.txt', '--map', 'map.json'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('UTF-8'),
  });
});
