export * from '@pdfx/compare';
export { comparisonToHtml, comparisonToMarkdown } from '@pdfx/formats';
