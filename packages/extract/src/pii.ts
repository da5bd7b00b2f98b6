export * from '@pdfx/pii';
