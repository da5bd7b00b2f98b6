import { readFile, writeFile } from 'node:fs/promises';
import { compileString } from 'assemblyscript/asc';
import { defineConfig } from 'tsdown';

async function compileKernel(): Promise<void> {
  const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], noAssert: true };
  const { binary, stderr } = await compileString(await readFile('kernel/kernel.as', 'utf8'), options);
  if (!binary) throw new Error(String(stderr));
  await writeFile('dist/kernel.wasm', binary);
}

export default defineConfig({
  entry: ['src/index.ts', 'src/worker.ts'],
  deps: { neverBundle: ['@napi-rs/canvas'] },
  hooks: { 'build:done': compileKernel },
});
