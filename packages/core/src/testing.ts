export { checkOcrBackend } from './testing/ocr-contract.ts';
