export { ar } from './arabic.ts';
export { en } from './english.ts';
export { fr } from './french.ts';
export type { ContractWords } from './words.ts';
