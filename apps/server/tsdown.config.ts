import { defineConfig } from 'tsdown';

export default defineConfig([
  { entry: ['src/index.ts', 'src/text-worker.ts'], copy: ['src/pages/home.css'] },
  // The script of the home page.
  {
    entry: 'src/pages/browser/home.ts',
    format: 'iife',
    platform: 'browser',
    deps: { alwaysBundle: [/^@pdfx\//], onlyBundle: false },
    minify: true,
    dts: false,
  },
]);
