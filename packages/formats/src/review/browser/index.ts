// For a page that shows reviews within itself. It may change in any release.
export { type Filling, fillSlots } from '../slots.ts';
export { all, element, onAction, one, saveFile } from './dom.ts';
export { listenForSlash, mountReview, type Review } from './mount.ts';
