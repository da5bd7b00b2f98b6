// What the library and the server make the review page with. It may change in any release.
export { Html, html } from './html.ts';
export { contentPolicy, reviewStyle } from './page.ts';
export { draftReview, type ReviewDraft } from './review.ts';
export { type DrawnSheet, drawSheets, SHEET_DPI, type SheetPlan } from './sheet-images.ts';
export { fillingsOf } from './sheets.ts';
export { type Filling, fillSlots } from './slots.ts';
