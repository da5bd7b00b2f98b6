import { readFile, writeFile } from 'node:fs/promises';
import { compileString } from 'assemblyscript/asc';
import { defineConfig } from 'tsdown';

async function compileKernels(): Promise<void> {
  const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], noAssert: true };
  for (const name of ['network', 'pixels']) {
    const { binary, stderr } = await compileString(await readFile(`kernel/${name}.as`, 'utf8'), options);
    if (!binary) throw new Error(String(stderr));
    await writeFile(`dist/${name}.wasm`, binary);
  }
}

export default defineConfig({
  entry: ['src/index.ts', 'src/worker.ts'],
  deps: { neverBundle: ['@napi-rs/canvas'] },
  hooks: { 'build:done': compileKernels },
});
