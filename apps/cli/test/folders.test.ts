import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { describe, expect, test } from 'vitest';
import { BIN, folderWith, pdfx } from './run.ts';

const [january, february, march] = await Promise.all(
  ['January', 'February', 'March and April'].map((month) => textPdf([[`The rent for ${month} is due.`]])),
);

/** Each output with the month that it speaks of, or else all its text. */
function outputs(folder) {
  const names = readdirSync(join(folder, 'o'), { recursive: true }).filter((name) => name.endsWith('.md'));
  const read = (name) => readFileSync(join(folder, 'o', name), 'utf8');
  return Object.fromEntries(names.map((name) => [name, /for (\w+)/.exec(read(name))?.[1] ?? read(name)]));
}

describe('--skip-existing', () => {
  const months = { 'jan/invoice.pdf': january, 'feb/invoice.pdf': february };
  const resume = (folder, ...inputs) => pdfx(folder, [...inputs, '--out', 'o', '--skip-existing']);

  test.each([[['feb', 'jan']], [['jan', 'feb']], [['feb']]])(
    "%j keeps another input's output, and reads its own",
    async (inputs) => {
      const folder = folderWith(months);
      await pdfx(folder, ['jan', '--out', 'o']);
      writeFileSync(join(folder, 'o/invoice.md'), 'first');
      expect(await resume(folder, ...inputs)).toMatchObject({ status: 0, stderr: '' });
      expect(outputs(folder)).toEqual({ 'invoice.md': 'first', 'invoice-2.md': 'February' });
      writeFileSync(join(folder, 'o/invoice-2.md'), 'second');
      await resume(folder, 'feb/invoice.pdf', join(folder, 'jan'));
      expect(outputs(folder)).toEqual({ 'invoice.md': 'first', 'invoice-2.md': 'second' });
    },
  );

  test('reads a file again that has changed, but not one that moved with its outputs', async () => {
    const folder = folderWith({ 'case/a.pdf': january, 'case/b.pdf': february });
    await pdfx(join(folder, 'case'), ['.', '--out', 'o']);
    const moved = join(folder, 'moved');
    renameSync(join(folder, 'case'), moved);
    writeFileSync(join(moved, 'a.pdf'), march);
    writeFileSync(join(moved, 'o/b.md'), 'kept');
    await resume(moved, 'a.pdf', 'b.pdf');
    expect(outputs(moved)).toEqual({ 'a.md': 'March', 'b.md': 'kept' });
  });

  test('trusts an output without a record, and says so, unless two inputs want its name', async () => {
    const folder = folderWith({ ...months, 'a.pdf': march, 'o/a.md': 'older', 'o/invoice.md': 'older' });
    expect((await resume(folder, 'a.pdf', 'feb', 'jan')).stderr).toContain('1 of the inputs');
    expect(outputs(folder)).toEqual({ 'a.md': 'older', 'invoice.md': 'February', 'invoice-2.md': 'January' });
  });
});

test('linked folders are read once, and other kinds of file are counted', async () => {
  const folder = folderWith({ 'in/z/a.pdf': january, 'far/b.pdf': february, 'in/c.docx': '', 'far/d.eml': '' });
  for (const [target, link] of [
    ['far', 'in/linked'],
    ['in/z', 'in/again'],
    ['in', 'far/circle'],
  ])
    symlinkSync(join(folder, target), join(folder, link));
  const { status, stderr } = await pdfx(folder, ['in', '--out', 'o']);
  expect([status, stderr]).toEqual([0, 'pdfx: in: 2 files of other kinds were passed over (.docx, .eml).\n']);
  expect(outputs(folder)).toEqual({ 'z/a.md': 'January', 'linked/b.md': 'February' });
});

test.runIf(process.platform === 'linux').each(['in', 'in/*.pdf', '"in/*.pdf"'])(
  'names that are not UTF-8 are read: %s',
  (inputs) => {
    const folder = folderWith({ 'in/.hidden': '' });
    writeFileSync(Buffer.from(join(folder, 'in/caf\xe8.pdf'), 'latin1'), january);
    writeFileSync(Buffer.from(join(folder, 'in/caf\xe9.pdf'), 'latin1'), february);
    spawnSync('sh', ['-c', `"$0" "$1" ${inputs} --out o`, process.execPath, BIN], { cwd: folder });
    expect(outputs(folder)).toEqual({ 'caf_.md': 'January', 'caf_-2.md': 'February' });
  },
);

test('a pattern that the shell left is expanded', async () => {
  const folder = folderWith({ 'Lease (2) [old]/a.PDF': january, 'b.pdf': february, 'sub/c.pdf': march });
  await pdfx(folder, ['*.pdf', join(folder, 'Lease (2) [old]/?.pdf'), '--out', 'o']);
  expect(outputs(folder)).toEqual({ 'a.md': 'January', 'b.md': 'February' });
  expect(await pdfx(folder, ['*.tif'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No file matches'),
  });
});
