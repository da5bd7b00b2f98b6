import { defineConfig } from 'tsdown';
import { writeWordLists } from './scripts/word-lists.ts';

export default defineConfig({
  deps: { neverBundle: [/^#lists\//] },
  hooks: { 'build:done': () => writeWordLists('dist/lists') },
});
