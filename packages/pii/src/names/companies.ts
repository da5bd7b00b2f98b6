import type { Span } from '../types.ts';
import { has, Is, NAME_FLAGS } from './lexicon.ts';
import { isCapitalised, type Run, type Token, tokensOf } from './tokens.ts';

export interface Company extends Span {
  /** Its words, without the legal form. */
  words: Token[];
}

const MAX_ARABIC_WORDS = 4;
const MAX_PARTNERS = 6;
/** Legal forms that are everyday nouns too: "the Holding Company", "Company Secretary". */
export const COMMON_FORMS: ReadonlySet<string> = new Set(['company', 'corporation', 'limited']);

const isForm = (token: Token | undefined): boolean => token !== undefined && has(token.word, Is.LegalForm);

const isArticle = (token: Token | undefined): boolean => token !== undefined && has(token.word, Is.Determiner);

/** The words before a legal form, which is in the run or follows it after a comma or an ampersand. */
function latinCompany(run: Run): Company | undefined {
  const own = tokensOf(run);
  // French puts the form first: "la SARL Dupont".
  const first = own.findIndex(
    (token, at) => isForm(token) && has(token.word, Is.InCapitals) && isArticle(run.tokens[run.from + at - 1]),
  );
  if (first >= 0)
    return own[first + 1] && { start: own[first]!.start, end: own.at(-1)!.end, words: own.slice(first + 1) };
  const [mark, form] = run.tokens.slice(run.to, run.to + 2);
  const isFormAfter =
    isForm(form) &&
    has(form!.word, Is.Capitalised) &&
    (mark!.word.text === '&' || (mark!.word.text === ',' && !COMMON_FORMS.has(form!.word.text)));
  const count = isFormAfter
    ? own.length
    : own.findLastIndex((token, at) => isForm(token) && !(own[at + 1] && has(own[at + 1]!.word, Is.Role))) + 1;
  const from = own.findLastIndex((token, at) => at < count && has(token.word, Is.Grammar) && !isForm(token)) + 1;
  const words = own.slice(from, count).filter((token) => !isForm(token));
  return words[0] && { start: words[0].start, end: (isFormAfter ? form! : own[count - 1]!).end, words };
}

/** Arabic puts the legal form first. */
function arabicCompanies(run: Run): Company[] {
  return tokensOf(run).flatMap((form, at) => {
    if (!isForm(form)) return [];
    const following = run.tokens.slice(run.from + at + 1, Math.min(run.to, run.from + at + 1 + MAX_ARABIC_WORDS));
    const stop = following.findIndex(({ word }) => has(word, Is.Grammar | Is.Deed) || word.prefix.startsWith('و'));
    const words = stop < 0 ? following : following.slice(0, stop);
    const first = words[0]?.word;
    const isNamed =
      first && !first.prefix && (first.text.startsWith('ال') || has(first, NAME_FLAGS) || !has(first, Is.Ordinary));
    return isNamed ? { start: form.start + form.word.prefix.length, end: words.at(-1)!.end, words } : [];
  });
}

/** The firm whose last partner a run names: "Marsh, Oakes & Vance", or with a legal form "Oakes & Vance LLP". */
function firmEndingIn({ tokens, from, to }: Run, company: Company | undefined): Company | undefined {
  if (tokens[from - 1]?.word.text !== '&') return;
  const partners: Token[] = [];
  let commas = 0;
  for (let at = from - 2; tokens[at] && partners.length < MAX_PARTNERS; at--) {
    const { word } = tokens[at]!;
    // Only single words are parted by commas: before a full name, a comma ends the firm.
    if (word.text === ',' && partners.length <= commas + 1 && !isCapitalised(tokens[at - 2])) commas++;
    else if (isCapitalised(tokens[at]) && !has(word, Is.Grammar | Is.Title)) partners.unshift(tokens[at]!);
    else break;
  }
  if (!partners[0] || !(company || (partners.length > 1 && (commas > 0 || !has(partners[0].word, Is.Given))))) return;
  return {
    start: partners[0].start,
    end: company?.end ?? tokens[to - 1]!.end,
    words: [...partners, ...(company?.words ?? tokens.slice(from, to))],
  };
}

export function companiesIn(run: Run): Company[] {
  if (has(run.tokens[run.from]!.word, Is.Arabic)) return arabicCompanies(run);
  const company = latinCompany(run);
  const whole = firmEndingIn(run, company) ?? company;
  return whole ? [whole] : [];
}
