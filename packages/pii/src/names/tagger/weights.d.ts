/** What train/tagger.ts writes. `weights` are signed bytes in base64. */
declare const model: { version: number; weights: string };
export default model;
