// The entry of the command and of its threads. Node 20 caches no code, and its ES loader is slow for many files.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { tuneCompilers } from '../engine.ts';
import { compileWithCache, saveCaches } from './code-cache.ts';
import { homesFrom } from './homes.ts';

const outside = createRequire(__filename);
const homes = homesFrom(__filename);
const loaded = new Map<string, { exports: object }>();

/** `require`, for the files of the bundle. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return outside(name);
  if (!loaded.has(name)) {
    const file = join(__dirname, 'bundle', name);
    const module = { exports: {} };
    loaded.set(name, module);
    const source = `(function (exports, require, module, homes) {'use strict';${readFileSync(file, 'utf8')}\n})`;
    compileWithCache(file, source).runInThisContext()(module.exports, load, module, homes);
    // The bundler exports through getters, which double the cost of a call. No export changes once its file has run.
    module.exports = { ...module.exports };
  }
  return loaded.get(name)!.exports;
}

function startThread(port: MessagePort): void {
  tuneCompilers();
  // A thread is ended without notice, so it saves before it answers.
  const send = port.postMessage.bind(port);
  port.postMessage = (...message: Parameters<typeof send>) => {
    saveCaches();
    send(...message);
  };
  load('./thread.cjs');
}

function startCommand(): void {
  // A thread changes the flags, after which the code that was compiled before cannot be saved.
  process.once('worker', saveCaches).once('exit', saveCaches);
  load('./command.cjs');
}

if (parentPort) startThread(parentPort);
else startCommand();
