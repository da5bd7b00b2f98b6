import { matchAt } from '@pdfx/languages';
import type { Cue } from '../language/vocabulary.ts';
import { holdsAt } from '../text/patterns.ts';
import { isArabic, isUpper } from '../text/view.ts';

/** How surely a name starts at an offset, from weakest to surest. */
export const Lead = { Structure: 1, Hint: 2, Label: 3, Honorific: 4 } as const;

const AFTER_HONORIFIC = /\.?[ /:]{0,3}\n?(?:(?:de|van|von|der|le|la|al|el) ){0,2}/y;
/** Not a tab in a row of headers, nor the way from an empty field to the next label. */
const AFTER_LABEL = /(?: ?:|\t(?![^\t\n]{0,80}\t))[ \t_]{0,12}(?:\n(?![^\n]{0,40}:))?(?![^\s:]{1,24} ?:)/y;
const AFTER_HINT = /[,:?]? {1,2}/y;
const SMALL_HONORIFIC = /mrs?\b|ms\.|dr\.|monsieur|madame|mme/y;
const CONFORMED_SIGNATURE = /\/ ?s ?\/ {0,3}/gi;
/** "M." and "Me" are also an initial, a unit and a word: they are honorifics only where no name or number leads them. */
const AMBIGUOUS_HONORIFIC =
  /(?:M(?!\.)|M[Mm](?!\.)|Mes?(?! [A-Z])|MS|DR|PR|MES?)\b|(?<=(?:[A-Z][a-z]+|\b[A-Z]\.|\d) ?)(?<!(?:Par|Pour|Selon|Et|De) )M\./y;

function leadOf(text: string, { value, start }: Cue): [lead: number, gap: RegExp] | undefined {
  if (value === 'nameField') return [Lead.Honorific, AFTER_LABEL];
  if (value === 'nameLabel') return [Lead.Label, AFTER_LABEL];
  if (value === 'beforeName') return [Lead.Hint, AFTER_HINT];
  if (value !== 'honorific') return;
  const code = text.charCodeAt(start);
  if (isArabic(code) || (isUpper(code) && !holdsAt(AMBIGUOUS_HONORIFIC, text, start))) {
    return [Lead.Honorific, AFTER_HONORIFIC];
  }
  if (holdsAt(SMALL_HONORIFIC, text, start)) return [Lead.Label, AFTER_HONORIFIC];
}

/** `nameStarts` are where the document's structure expects a name. */
export function nameLeads(text: string, cues: readonly Cue[], nameStarts: readonly number[]): Map<number, number> {
  const leads = new Map<number, number>(nameStarts.map((start) => [start, Lead.Structure]));
  const add = (start: number, lead: number) => leads.set(start, Math.max(lead, leads.get(start) ?? 0));
  for (const cue of cues) {
    const lead = leadOf(text, cue);
    const gap = lead && matchAt(lead[1], text, cue.end);
    if (gap) add(cue.end + gap[0].length, lead[0]);
  }
  for (const mark of text.matchAll(CONFORMED_SIGNATURE)) add(mark.index + mark[0].length, Lead.Honorific);
  return leads;
}
