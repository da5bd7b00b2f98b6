import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { BIN } from './run.ts';

it.each(['--help', '--version', 'extract --help'])('ends %s quietly when its reader has left', async (args) => {
  const child = spawn(process.execPath, [BIN, ...args.split(' ')]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
