export * from '@pdfx/abstract';
export type { AbstractEntry } from './entries.ts';
export { abstractOfFile } from './file.ts';
export { writeAbstracts } from './write.ts';
