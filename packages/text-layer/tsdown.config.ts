import { defineConfig } from 'tsdown';

const PDFJS = 'node_modules/pdfjs-dist';
/** pdf.js draws Helvetica with Liberation Sans, whose version there is under the GPL. Arimo is the same design. */
const ARIMO = { Regular: '400Regular', Italic: '400Regular_Italic', Bold: '700Bold', BoldItalic: '700Bold_Italic' };

export default defineConfig({
  entry: ['src/index.ts', 'src/internal.ts'],
  // A patch does not reach those who install the package, so the patched core is bundled.
  deps: { alwaysBundle: ['pdfjs-dist/build/pdf.worker.mjs'] },
  // pdfjs-dist declares Node 22, so it is no dependency: the renderer and the data files come along instead.
  copy: [
    { from: `${PDFJS}/legacy/build/pdf.min.mjs`, to: 'dist/pdfjs', rename: 'pdf.mjs' },
    { from: `${PDFJS}/legacy/build/pdf.worker.mjs`, to: 'dist/pdfjs' },
    { from: `${PDFJS}/cmaps/*`, to: 'dist/pdfjs/cmaps' },
    { from: `${PDFJS}/wasm/{{jbig2,openjpeg,qcms_bg}.wasm,LICENSE_*{JBIG2,OPENJPEG,QCMS}}`, to: 'dist/pdfjs/wasm' },
    { from: `${PDFJS}/standard_fonts/{Foxit*,LICENSE_FOXIT}`, to: 'dist/pdfjs/standard_fonts' },
    {
      from: 'node_modules/@expo-google-fonts/arimo/LICENSE_FONT',
      to: 'dist/pdfjs/standard_fonts',
      rename: 'LICENSE_ARIMO',
    },
    ...Object.entries(ARIMO).map(([style, folder]) => ({
      from: `node_modules/@expo-google-fonts/arimo/${folder}/Arimo_${folder}.ttf`,
      to: 'dist/pdfjs/standard_fonts',
      rename: `LiberationSans-${style}.ttf`,
    })),
  ],
  // These only build tables, so the tables that we do not use can be left out.
  treeshake: {
    manualPureFunctions: ['getLookupTableFactory', 'addState', 'makeBrotliDecode'],
    propertyReadSideEffects: false,
  },
  banner: { js: '/*! Includes parts of pdf.js, Copyright Mozilla Foundation, Apache License 2.0. See NOTICE. */' },
});
