import { defineConfig } from 'tsdown';
import { noticesPlugin } from '../../packages/plugin/scripts/notices.ts';
import { inPlace } from './scripts/in-place.ts';

export default defineConfig([
  { entry: 'src/index.ts' },
  { entry: 'src/start/start.ts', format: 'cjs', dts: false },
  // What the command runs: pdfx's own packages in a few files, which `src/start` loads with a code cache.
  {
    entry: {
      ahead: 'src/start/ahead.ts',
      command: 'src/start/command.ts',
      thread: '../../packages/extract/dist/pdfx-worker.mjs',
    },
    outDir: 'dist/bundle',
    format: 'cjs',
    dts: false,
    minify: { compress: true, mangle: false },
    deps: { onlyBundle: false, alwaysBundle: [/^@pdfx\//, 'commander'] },
    outputOptions: { dynamicImportInCjs: false },
    plugins: [inPlace(), noticesPlugin('NOTICE', 'This bundle holds the following works.')],
  },
]);
