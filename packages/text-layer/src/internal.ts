export { isPhoto } from './photo/photo.ts';
export * from './photo/pictures.ts';
export { isTiff } from './photo/tiff.ts';
