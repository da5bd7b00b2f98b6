import { defineConfig } from 'tsdown';
import { noticesPlugin } from './scripts/notices.ts';

// The host installs nothing, so every library is a development dependency, and is bundled.
export default defineConfig({
  entry: { index: 'src/index.ts', worker: 'src/worker/main.ts' },
  deps: { onlyBundle: false, neverBundle: [/^@opentelemetry\/(?!semantic-conventions)/] },
  minify: true,
  copy: [
    { from: '../text-layer/node_modules/pdfjs-dist/cmaps/*', to: 'dist/cmaps' },
    {
      from: '../text-layer/node_modules/pdfjs-dist/wasm/{jbig2.wasm,openjpeg.wasm,LICENSE_*JBIG2,LICENSE_*OPENJPEG}',
      to: 'dist/wasm',
    },
  ],
  plugins: [
    noticesPlugin(
      'NOTICE',
      "This bundle holds the following works. The licences of Adobe's CMaps and of the image codecs are in cmaps/ and wasm/.",
    ),
  ],
});
