import { defineConfig } from 'tsdown';

export default defineConfig({ entry: ['src/index.ts', 'src/worker.ts'], deps: { neverBundle: ['@napi-rs/canvas'] } });
