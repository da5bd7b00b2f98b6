import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'pdfx-worker': 'src/worker.ts',
    abstract: 'src/abstract/index.ts',
    compare: 'src/compare.ts',
    fetch: 'src/source/fetch.ts',
    inspect: 'src/inspect.ts',
    internal: 'src/internal.ts',
    pii: 'src/pii.ts',
    langchain: 'src/langchain.ts',
    results: 'src/results.ts',
  },
  // Or shared code may be put in the worker's own file, which only a thread can load.
  inputOptions: { experimental: { chunkOptimization: false } },
});
