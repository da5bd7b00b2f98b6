export { type Decision, recordDecisions, type WeighedEvidence } from './decisions/record.ts';
export { createLayout, type LaidOutPage, type LayoutOptions } from './layout.ts';
