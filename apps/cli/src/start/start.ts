// The entry of the command and of its threads. Node 20 caches no code, and its ES loader is slow for many files.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Script } from 'node:vm';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { namesOneSmallFile, tuneCompilers } from '../engine.ts';
import { compileWithCache, isAllCached, saveCaches } from './code-cache.ts';
import { homesFrom } from './homes.ts';

const outside = createRequire(__filename);
const homes = homesFrom(__filename);
const loaded = new Map<string, { exports: object }>();

/** At its first answer a thread has compiled what one file needs, and at the later one what most files do. */
const ANSWERS_TO_LEARN_AT = [1, 24];
/** Looking for code that the cache lacks takes 10 ms, so only this share of the threads that find a cache do it. */
const LEARNING_SHARE = 0.1;

function compile(name: string): Script {
  const file = join(__dirname, 'bundle', name);
  return compileWithCache(
    file,
    `(function (exports, require, module, homes) {'use strict';${readFileSync(file, 'utf8')}\n})`,
  );
}

/** `require`, for the files of the bundle. */
function load(name: string, script?: Script): unknown {
  if (!name.startsWith('./')) return outside(name);
  if (!loaded.has(name)) {
    const module = { exports: {} };
    loaded.set(name, module);
    (script ?? compile(name)).runInThisContext()(module.exports, load, module, homes);
    // The bundler exports through getters, which double the cost of a call. No export changes once its file has run.
    module.exports = { ...module.exports };
  }
  return loaded.get(name)!.exports;
}

function startThread(port: MessagePort): void {
  // Node's own cache of its modules serves only until a flag changes.
  for (const name of ['node:async_hooks', 'node:fs/promises', 'node:timers/promises', 'node:zlib']) outside(name);
  tuneCompilers();
  load('./thread.cjs');
  const learns = !isAllCached() || Math.random() < LEARNING_SHARE;
  let answers = 0;
  // A thread is ended without notice, so it saves before it answers.
  const send = port.postMessage.bind(port);
  port.postMessage = (...message: Parameters<typeof send>) => {
    saveCaches(learns && ANSWERS_TO_LEARN_AT.includes(++answers));
    send(...message);
  };
}

function startCommand(): void {
  // A thread changes the flags, after which the code that was compiled before cannot be saved.
  for (const event of ['worker', 'exit']) process.once(event, () => saveCaches());
  const command = compile('./command.cjs');
  if (isAllCached() && namesOneSmallFile(process.argv)) load('./ahead.cjs');
  load('./command.cjs', command);
}

if (parentPort) startThread(parentPort);
else startCommand();
