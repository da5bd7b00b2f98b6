// What @pdfx/tables shares with layout. It may change in any release.
export { decision, type Evidence, ramp, type Sign } from './decisions/decision.ts';
export { isCaption, labelKind, labelLength } from './labels.ts';
export { languageHint } from './language/hint.ts';
export { lineOf } from './line-parts.ts';
export { buildLines } from './lines/build.ts';
export { endsMidPhrase, isConjunction } from './punctuation.ts';
export { isRightToLeft } from './text/direction.ts';
export { joinText, lineText } from './text/write.ts';
export { patternTest, vocabulary, withVocabulary } from './vocabulary.ts';
