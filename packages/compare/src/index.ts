export type { Change, ComparedPassage, Comparison, WordEdit } from '@pdfx/core';
export { compare } from './compare.ts';
export type { Version } from './read/version.ts';
