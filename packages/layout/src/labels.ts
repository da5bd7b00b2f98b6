/** Printed labels: bullets, item and clause numbers, and the words that name a division or a caption. */

const BULLETS = '•●○◦▪▫■□◆◇♦❖►▶▸‣⁃∙·➢➣➤⮚➔→✓✔☐☑☒★\\uE000-\\uF8FF';
const DIGIT = '[\\d٠-٩۰-۹]';
const NUMBER = `${DIGIT}{1,3}`;
/** "4.2.1" or "5.A", but not an amount such as "1.000" or "0.5". */
const DOTTED = `(?!0)(?:${NUMBER}|[A-Z])(?:\\.(?!\\d00)${NUMBER}){1,5}|${NUMBER}\\.[A-Z]`;
const LETTERS = '[a-zA-Z]|([a-zA-Z])\\1|[ivx]{2,6}|[IVXL]{2,7}|[ء-ي]ـ?';
/** "R. A. Stone" is a name. */
const INITIALS = '[A-Z]\\. [A-Z]\\. [A-Z][a-z]';
const ORDINALS_AR = 'أول|ثاني|ثالث|رابع|خامس|سادس|سابع|ثامن|تاسع|عاشر';

const BULLET = new RegExp(`^(?:[${BULLETS}]|[-–—*§o](?=\\s|$))`);
const ITEM = `^(?!${INITIALS})(?:(?:[(\\[] ?)?(?:${NUMBER}|${LETTERS}) ?[.)\\]°-]{1,2}|(?:${DOTTED})(?:\\([a-z]+\\))*[.)-]?|(?:${ORDINALS_AR})(?:اً?|ًا) ?[:-]?)(?=[\\s(“"]|$|(?<=\\d\\.|\\))[A-Z][a-z ])`;
const BULLET_OR_ITEM = new RegExp(`${BULLET.source}|${ITEM}`);

/** Words that name a division of a document, from the widest to the narrowest. */
const DIVISIONS: readonly (readonly string[])[] = [
  ['schedule', 'exhibit', 'annex', 'annexure', 'appendix', 'attachment', 'annexe', 'الملحق', 'ملحق'],
  ['book', 'livre', 'الكتاب'],
  ['part', 'partie', 'الجزء', 'القسم'],
  ['title', 'titre', 'الباب'],
  ['chapter', 'chapitre', 'الفصل'],
  ['section', 'الفرع'],
  ['subsection', 'sous-section', 'paragraphe'],
  ['article', 'art.', 'clause', 'المادة', 'مادة', 'البند', 'بند'],
];
export const NARROWEST_DIVISION: number = DIVISIONS.length - 1;
const COUNT_WORDS = 'one|two|three|four|five|six|seven|eight|nine|ten|premi[eè]re?|pr[ée]liminaire|unique';
const COUNT = `(?:رقم )?(?:[(] ?)?${DIGIT}|(?:[ivxlc]+|[a-z]|${COUNT_WORDS})(?![a-zà-ÿ'’])|ال(?:${ORDINALS_AR}|حادي|تمهيدي)`;
const DIVISION = new RegExp(
  `^(?:\\( ?(?=[ء-ي]))?(?:${DIVISIONS.map((words) => `(${words.join('|').replaceAll('.', '\\.')})`).join('|')})(?:\\s+|(?=[(٠-٩]))(?:${COUNT})`,
  'i',
);

/** "Section 4.2 of the lease" and "Article 7, which" point to a division, and do not start one. */
const REFERENCE = /^\S+ \d\S*(?:,| (?:of|and|or|to|through|hereof|above|below|shall|will|de|du|et|ci-\S+|من))(?: |$)/;
/** Vowel marks, and the stroke that stretches Arabic words. */
const ORNAMENTS = /[\u064b-\u0652\u0640]/g;

const CAPTION =
  /^(?:fig(?:ure|ura)?s?\.?|tab(?:le|leau|la|ela)?\.?|chart|graph(?:ique)?|diagram|plate|scheme|photo|map|(?:ال)?(?:شكل|جدول)(?: رقم)?)\s*\(?(?:[A-Z]{2,3}[.-]?(?=\d)|[A-Z]?[.-]?)[\d٠-٩IVX]+(?:[.-]\d+)*[a-z]?\)?(?:$|\s*[.:|–—-]|\s+(.))/i;

const CITING =
  /^(?:sections?|articles?|clauses?|paragraphs?|sub-?(?:sec|cl|par)\w+|schedules?|exhibits?|figures?|tables?|alinéas?|no\.|§+|المادة|الفقرة|البند|رقم)$/i;

const FIELD = /^[A-ZÀ-Ýء-ي][^\s:]{1,14}(?: [^\s:]{1,14})? ?:(?!\/\/)/;

export type LabelKind = 'bullet' | 'item' | 'division';

export function labelKind(text: string): LabelKind | undefined {
  if (BULLET_OR_ITEM.test(text)) return BULLET.test(text) ? 'bullet' : 'item';
  return divisionRank(text) >= 0 ? 'division' : undefined;
}

/** The length of the bullet or item number that starts the text, or 0. */
export const labelLength = (text: string): number => BULLET_OR_ITEM.exec(text)?.[0].length ?? 0;

/** Whether the text is a label and no more: "4", "(a)", "Section 2.1". */
export function isBareLabel(text: string): boolean {
  if (text.length <= 2) return text !== '';
  return (
    text.length === labelLength(text) ||
    (divisionRank(text) >= 0 && text.replace(/[()]/g, '').trim().split(/ +/).length === 2)
  );
}

/** Whether the text starts as a line of a form or a signature block does: "Name: ...". */
export const startsWithField = (text: string): boolean => FIELD.test(text);

const isAsciiCapital = (code: number): boolean => code >= 65 && code <= 90;

/** 0 for the widest kind of division, such as a schedule; -1 when the text does not start with one. */
export function divisionRank(text: string): number {
  if (text.length < 2 || startsInLowerCase(text)) return -1;
  const start = isAsciiCapital(text.charCodeAt(0)) ? text.slice(0, 40) : text.slice(0, 40).replace(ORNAMENTS, '');
  const match = DIVISION.exec(start);
  return match && !REFERENCE.test(start) ? match.findIndex((group, index) => index > 0 && group !== undefined) - 1 : -1;
}

/** Whether the text ends with a word such as "Section", after which a number is a cross-reference and no label. */
export const endsInCitation = (text: string): boolean => CITING.test(text.slice(text.lastIndexOf(' ') + 1));

/** "Figure 2. Sales" is a caption, and "Figure 2 shows" is not. */
export function isCaption(text: string): boolean {
  const match = CAPTION.exec(text);
  return match !== null && !startsInLowerCase(text) && !startsInLowerCase(match[1] ?? '');
}

export function startsInLowerCase(text: string): boolean {
  if (text === '') return false;
  const code = text.charCodeAt(0);
  if (code < 128) return code >= 97 && code <= 122;
  // Quotation marks, dashes and bullets.
  if (code >= 0x2000 && code < 0x2100) return false;
  return text.charAt(0) !== text.charAt(0).toUpperCase();
}
