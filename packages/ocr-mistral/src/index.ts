export { createMistralOcr, type MistralOcrOptions } from './backend.ts';
export {
  createMistralClient,
  type MistralClient,
  type MistralClientOptions,
  type MistralPage,
  type MistralRequest,
} from './client.ts';
export { toReading } from './reading.ts';
