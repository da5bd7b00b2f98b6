import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { describe, expect, test } from 'vitest';
import { BIN, folderWith, pdfx } from './run.ts';

const files = {
  'a.pdf': await servicesAgreement(),
  'list.pdf': await textPdf([Array.from({ length: 40 }, (_, index) => `Write to desk${index}@quill.example.`)]),
  'a.txt': Array.from({ length: 200 }, (_, index) => `Write to desk${index}@quill.example.\n`).join(''),
};

/** A limit on the size of files cuts a write short, as a disk that fills does. */
const withLittleRoom = (cwd, args) =>
  spawnSync('sh', ['-c', `ulimit -f 1; "$0" "$1" ${args}`, process.execPath, BIN], { cwd, encoding: 'utf8' });

describe.skipIf(process.platform === 'win32')('on a disk that fills', () => {
  test.each([
    'a.pdf --out out',
    'a.pdf > a.md',
    'redact a.txt --out out',
    'redact a.txt > b.txt',
    'a.pdf --format json > a.json',
  ])('%s fails, and leaves no cut file in --out', (args) => {
    const folder = folderWith({ ...files, 'out/other': '' });
    expect(withLittleRoom(folder, args)).toMatchObject({ status: 1, stderr: expect.stringContaining('OUTPUT_FAILED') });
    expect(readdirSync(join(folder, 'out')).filter((name) => !name.startsWith('.'))).toEqual(['other']);
  });

  test.each(['redact a.txt', 'list.pdf'])('%s prints no placeholder when its map cannot be kept', (args) => {
    expect(withLittleRoom(folderWith(files), `${args} --map map.json`)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('OUTPUT_FAILED: The map file map.json cannot be written (EFBIG)'),
    });
  });

  test('an older output stays until a whole one takes its place and its permissions', async () => {
    const folder = folderWith({ ...files, 'out/a.md': 'older' });
    const output = join(folder, 'out/a.md');
    chmodSync(output, 0o600);
    withLittleRoom(folder, 'a.pdf --out out');
    expect(readFileSync(output, 'utf8')).toBe('older');
    await pdfx(folder, ['a.pdf', '--out', 'out']);
    expect([readFileSync(output, 'utf8'), statSync(output).mode & 0o777]).toEqual([
      expect.stringContaining('Rates'),
      0o600,
    ]);
  });
});
