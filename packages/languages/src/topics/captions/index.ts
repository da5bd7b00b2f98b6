export { ar } from './arabic.ts';
export { en } from './english.ts';
export { fr } from './french.ts';
export type { CaptionWords } from './words.ts';
