import { defineConfig } from 'tsdown';

export default defineConfig({ entry: ['src/index.ts', 'src/text-worker.ts'] });
