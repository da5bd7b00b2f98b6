export { isCaption, labelKind, labelLength, startsInLowerCase } from './labels.ts';
export { glanceAt } from './language/glance.ts';
export { createLayout, type LaidOutPage } from './layout.ts';
export { lineOf } from './line-parts.ts';
export { buildLines } from './lines/build.ts';
export { isRightToLeft } from './text/direction.ts';
export { joinText, lineText, writeLines } from './text/write.ts';
