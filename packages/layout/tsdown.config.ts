import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/index.ts', 'src/internal.ts'],
  // Bundled, so that they can be loaded on first use without `await`, also inside a user's own bundle.
  deps: { onlyBundle: ['bidi-js', 'franc', 'trigram-utils', 'n-gram', 'collapse-white-space'] },
  banner: { js: '/*! Includes bidi-js and franc, under the MIT licence. See NOTICE. */' },
});
