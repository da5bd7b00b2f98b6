import { list } from '../../lists.ts';
import type { CaptionWords } from './words.ts';

export const ar: CaptionWords = {
  names: list('شكل, الشكل, جدول, الجدول, صورة, الصورة, خريطة, الخريطة'),
};
