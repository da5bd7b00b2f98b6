// What the command line and the server share with the library. It may change in any release.
export { writeWhole } from '@pdfx/core/internal';
export { fold } from '@pdfx/languages';
export { parseLanguages } from './languages.ts';
