// What the library and the server make the review page and the PDF copy with. It may change in any release.

export { type ComparisonDraft, draftComparison } from './comparison.ts';
export { isDoubtful, isLarge, type PageEvidence } from './evidence.ts';
export { Html, html } from './html.ts';
export { contentPolicy, reviewStyle } from './page.ts';
export { paintRedacted, paintWhole, type RedactedImage } from './paint.ts';
export type { AbstractRow, ShownAbstract } from './panels/abstract.ts';
export { asLayers, type ColorImage, eachDifference, eachRow, packed, packedGrey, pixelsAPoint } from './pixels.ts';
export { draftReview, type ReviewDraft } from './review.ts';
export { type DrawnSheet, finishSheet, planSheets, SHEET_DPI, type SheetPlan } from './sheet-images.ts';
export { fillingsOf } from './sheets.ts';
export { type Filling, fillSlots } from './slots.ts';
export type { Turn } from './turn.ts';
