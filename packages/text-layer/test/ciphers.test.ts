/** qpdf writes every standard cipher, and packs objects into encrypted streams. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { afterAll, describe, expect, test } from 'vitest';
import { open, readInfo, readWords } from './read.ts';

const folder = mkdtempSync(join(tmpdir(), 'pdfx-ciphers-'));
const plain = join(folder, 'plain.pdf');
writeFileSync(plain, await textPdf([['sealed bid']], { info: { Title: 'Sixteen letters.' } }));
afterAll(() => rmSync(folder, { recursive: true }));

const lacksQpdf = spawnSync('qpdf', ['--version']).status !== 0;

describe.skipIf(lacksQpdf).each(['40', '128 --use-aes=n', '128 --use-aes=y', '256 --force-R5', '256'])(
  '%s',
  (cipher) => {
    const locked = (password) =>
      spawnSync('qpdf', [
        ...['--allow-weak-crypto', '--object-streams=generate', '--encrypt', password, 'owner'],
        ...[...cipher.split(' '), '--', plain, '-'],
      ]).stdout;

    test("opens with the user's password or the owner's, and with no other", async () => {
      const pdf = locked('sésame');
      for (const password of ['sésame', 'owner']) expect(await readWords(pdf, { password })).toEqual(['sealed', 'bid']);
      await expect(open(pdf, { password: 'barley' })).rejects.toMatchObject({ code: 'PASSWORD_INCORRECT' });
    });

    test('opens without one when it has none', async () => {
      expect(await readWords(locked(''))).toEqual(['sealed', 'bid']);
      expect((await readInfo(locked(''))).metadata.title).toBe('Sixteen letters.');
    });
  },
);
