// What @pdfx/extract shares with the formats. It may change in any release.
export { escapeLineStart, escapeWhole } from './markdown/escape.ts';
