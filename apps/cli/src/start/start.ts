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

/** By then a thread has met most of the code that documents need, and has not yet let go of any. */
const ANSWERS_TO_LEARN_FROM = 24;
/** So that those who read one file at a time also come to have their code in the cache, at a tenth of the cost. */
const SHARE_LEARNING_AT_ONCE = 0.1;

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
  for (const name of ['node:zlib', 'node:async_hooks', 'node:timers/promises']) outside(name);
  tuneCompilers();
  // A thread is ended without notice, so it saves before it answers.
  const send = port.postMessage.bind(port);
  let answers = 0;
  port.postMessage = (...message: Parameters<typeof send>) => {
    answers++;
    saveCaches(answers === ANSWERS_TO_LEARN_FROM || (answers === 1 && Math.random() < SHARE_LEARNING_AT_ONCE));
    send(...message);
  };
  load('./thread.cjs');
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
