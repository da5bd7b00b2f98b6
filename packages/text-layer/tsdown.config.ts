import { defineConfig } from 'tsdown';

export default defineConfig({
  // A patch does not reach those who install the package, so the patched core is bundled.
  deps: { alwaysBundle: ['pdfjs-dist/build/pdf.worker.mjs'] },
  // These only build tables, so the tables that we do not use can be left out.
  treeshake: {
    manualPureFunctions: ['getLookupTableFactory', 'addState', 'makeBrotliDecode'],
    propertyReadSideEffects: false,
  },
  banner: { js: '/*! Includes parts of pdf.js, Copyright Mozilla Foundation, Apache License 2.0. See NOTICE. */' },
});
