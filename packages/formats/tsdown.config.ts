import { defineConfig } from 'tsdown';

export default defineConfig([
  {
    entry: {
      index: 'src/index.ts',
      internal: 'src/internal.ts',
      review: 'src/review/index.ts',
      browser: 'src/review/browser/index.ts',
    },
    copy: ['src/review/review.css'],
  },
  // The script that each review page holds.
  {
    entry: 'src/review/browser/review-page.ts',
    format: 'iife',
    platform: 'browser',
    deps: { alwaysBundle: [/^@pdfx\//], onlyBundle: false },
    minify: true,
    dts: false,
  },
]);
