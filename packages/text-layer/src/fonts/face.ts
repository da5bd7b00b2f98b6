import { type Dict, nameAt, numberAt } from '../pdfjs/objects.ts';
import type { Program } from './program.ts';

/** How a font looks. Lengths are in ems. */
export interface Face {
  name: string;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  ascent: number;
  descent: number;
}

const ITALIC_FLAG = 1 << 6;
const FORCE_BOLD_FLAG = 1 << 18;
const SEMIBOLD_WEIGHT = 600;

// Besides the usual words: Computer Modern and its kin, URW's "Medi", and the abbreviations of Linotype and Libertine.
const BOLD_NAME = /bold|black|heavy|demi(?!light)|-medi(ital)?$|^(cm|ec|sf)(ss)?bx|^cm(mi)?b\d/i;
const BOLD_ABBREVIATION =
  /[-,.](B|BI|Bd|BdIt|BdCn|Blk|Hv|SB|Sb|Smbd)(It)?(\+\w+)?$|(LT|MT|Libertine[OT]|Biolinum[OT])-?(Bd|[BZ]I?$)/;
const ITALIC_NAME = /italic|oblique|kursiv|slant|ital$|^(cm|ec|sf)(bx)?(ti|sl|mi)/i;
const ITALIC_ABBREVIATION = /[-,.]B?I(\+\w+)?$|[-a-z]It$/;
/** Printer drivers number their fonts, which leaves only the program to tell the style. */
const MADE_UP_NAME = /^(CIDFont\+F\d|F\d|TT[0-9A-F]|MSTT|font\d|T\d|Z@|TrueType$)/i;
const MONOSPACE_NAME = /mono(?!type)|nimbusmon|courier|consol|menlo|typewriter|^(cm|ec|sf)tt/i;

/** Descriptors give anything from zero to the bounds of the tallest glyph, while lines need boxes that do not overlap. */
const ASCENT = { least: 0.7, usual: 0.8, most: 0.9 };
const DESCENT = { least: 0.15, usual: 0.2, most: 0.25 };

function sane(thousandths: number | undefined, { least, usual, most }: typeof ASCENT): number {
  return thousandths ? Math.min(most, Math.max(least, Math.abs(thousandths) / 1000)) : usual;
}

export function faceOf(font: Dict, descriptor: Dict | undefined, program: Program): Face {
  const fullName = nameAt(font, 'BaseFont') ?? nameAt(descriptor, 'FontName') ?? nameAt(font, 'Subtype') ?? '';
  const name = fullName.replace(/^[A-Z]{6}\+/, '');
  const flags = numberAt(descriptor, 'Flags') ?? 0;
  const weight = numberAt(descriptor, 'FontWeight') ?? 0;
  const own = MADE_UP_NAME.test(name) ? program.style() : undefined;
  return {
    name,
    bold:
      own?.bold ||
      BOLD_NAME.test(name) ||
      BOLD_ABBREVIATION.test(name) ||
      (flags & FORCE_BOLD_FLAG) !== 0 ||
      weight >= SEMIBOLD_WEIGHT,
    italic: own?.italic || ITALIC_NAME.test(name) || ITALIC_ABBREVIATION.test(name) || (flags & ITALIC_FLAG) !== 0,
    monospace: MONOSPACE_NAME.test(name),
    ascent: sane(numberAt(descriptor, 'Ascent'), ASCENT),
    descent: sane(numberAt(descriptor, 'Descent'), DESCENT),
  };
}
