// What works on a result that you already have.
export { toChunks, toCsv, toMarkdown, toText } from '@pdfx/formats';
export { cite, findClause, locate } from '@pdfx/structure';
