import { list } from '../../lists.ts';
import type { TableWords } from './words.ts';

export const ar: TableWords = {
  noteWords: list('المصدر, المصادر, ملاحظة, ملاحظات'),
  continuations: list('تابع, يتبع, تتمة'),
};
