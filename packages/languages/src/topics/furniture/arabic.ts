import { list } from '../../lists.ts';
import type { FurnitureWords } from './words.ts';

export const ar: FurnitureWords = {
  pageWords: list('صفحة, الصفحة, ص'),
  pageTotalWords: list('من'),
  imprints: list('الحقوق محفوظة, هاتف, فاكس'),
  numberedImprints: list('المجلد, العدد'),
  receipts: list('وارد, استلم, تم الاستلام, مسجل'),
  commentWords: list('تعليق'),
  revisionWords: list('تم الحذف, منسق'),
  coverLinks: list('بين, و'),
  coverDates: list('بتاريخ'),
};
