export { type CopyDraft, draftCopy } from './draft.ts';
export { COPY_DPI, type CopyStyle, type DrawnPage, drawPage } from './draw.ts';
export { type Copy, writeCopy } from './write.ts';
