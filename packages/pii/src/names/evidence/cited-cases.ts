import { matchAt } from '@pdfx/languages';
import { holdsAt } from '../../text/patterns.ts';
import { keyOf } from '../../text/view.ts';
import type { Span } from '../../types.ts';

/** The parties of a case that the text speaks of. With a law report's reference it is surely another case than its own. */
export interface CitedCase extends Span {
  isReported: boolean;
}

const PARTY_WORD = String.raw`(?:[A-Z][\w.'&/-]{0,24}|\([A-Z][\w .]{0,16}\))`;
const PARTY = String.raw`${PARTY_WORD}(?:,?\s(?:(?:and|of|for|the|et|de|du|des|la|van|von|bin|alias|[&@])\s){0,2}${PARTY_WORD}){0,9}`;
const OTHERS = String.raw`(?:,?\s(?:and|&|et)\s(?:others|another|autres|al\.?))?`;
const VERSUS = /\s(?:[vV][sS]?\.?|[vV]ersus|[vV]\/s\.?|c[./])\s(?=[A-Z])|\bRe(?= [A-Z])/g;
const FIRST_PARTY = new RegExp(`(?<=\\b(${PARTY.replaceAll(',?', '')}${OTHERS}))`, 'y');
const SECOND_PARTY = new RegExp(` ?${PARTY}${OTHERS}`, 'y');
/** "[2004] EWCA", "(1997) 4 SCC", "412 F.3d 88", "reported in", and the numbers of European and French cases. */
const REPORT =
  /[\s,;:.[(]{0,4}(?:[[(]?(?:1[6-9]|20)\d\d[\])]?\s|[[(][^()\n]{0,24}\d{4}[\])]|\d{1,4}\s[A-Z][\w. ]{0,16}\s\d|\d{4}\s|reported|supra|(?:requete )?n[o°]s? ?\d{1,6}\/\d\d|\[GC\]|precite)/y;
const CITES =
  /(?<=\b(?:in|see|also|cf\.?|case of|following|applying|citing|per|on|arrets?|decision|voir)[,:]?\s(?:the\s)?)|(?:In|See|Cf\.?|Following|Applying|Voir)\s/iy;

/** The keys of the names by which a case is called once it has been cited: either party, or the first words of one. */
export const shortNamesOf = (text: string, { start, end }: Span): string[] =>
  text
    .slice(start, end)
    .split(VERSUS)
    .map((party) => party.replace(/^(?:In|See) /, '').split(/\s/))
    .flatMap((words) => words.map((_, at) => keyOf(words.slice(0, Math.max(2, at + 1)).join(''))));

export function citedCases(text: string): CitedCase[] {
  return [...text.matchAll(VERSUS)].flatMap(({ index, 0: versus }) => {
    const after = index + versus.length;
    const start = index - (matchAt(FIRST_PARTY, text, index)?.[1]?.length ?? 0);
    const end = after + (matchAt(SECOND_PARTY, text, after)?.[0].length ?? 0);
    const isReported = holdsAt(REPORT, text, end);
    return isReported || (versus !== 'Re' && holdsAt(CITES, text, start)) ? { start, end, isReported } : [];
  });
}
