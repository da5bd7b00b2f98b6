import { fold, isAllCaps, isLower, isRightToLeft, isUpper, skeleton } from '@pdfx/languages';
import type { Contract } from '../text/contract.ts';
import { START } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Fact } from '../types.ts';

const MAX_TITLE_LENGTH = 140;
/** Sentences among which a title stands. */
const TOP_SENTENCES = 40;

interface Title {
  sentence: Sentence;
  text: string;
}

function patternsOf({ cues }: Contract): Record<'instrument' | 'noise' | 'tail' | 'selfName', RegExp> {
  const { vocabulary } = cues;
  const instrument = (): string => `(?:${vocabulary.any('agreementWords')}|${cues.any('instruments')})`;
  return {
    instrument: cues.pattern('instrument', () => START + instrument()),
    /** What precedes a title: a filing's number, a file's name, a mark such as "Execution copy". */
    noise: cues.pattern(
      'title noise',
      () =>
        `^.*(?:${vocabulary.any('scheduleWords')} ?\\(?(?:\\d[\\w.()-]*|[A-Z]\\b[\\w.()-]*)|\\.(?:htm|html|txt|docx?)\\b|${cues.any('titleMarks')}|[-_=]{5})[\\s:–—-]*`,
    ),
    /** What follows it: its parties, its date, its short name. */
    tail: cues.pattern(
      'title tail',
      () =>
        `\\s(?:by and )?(?:${vocabulary.any('partyCues')}|dated|this|table of contents|${cues.any('startTerms')}:)(?: .*|$)|\\s?\\((?:the|this|["“]).*|\\s[-_=]{3,}.*|[\\s.:*]+$`,
    ),
    selfName: cues.pattern(
      'self name',
      () =>
        `(?:^|\\s)(?:this) ((?:[^\\s(]+ ){1,12}?${vocabulary.any('agreementWords')}(?: ${vocabulary.any('agreementWords')})*)(?=,? ?\\(|,? (?:is|dated|made|effective|by|entered)\\b)`,
    ),
  };
}

/** Whether every word that could have a capital has one. French gives one only to the first. */
function isSetAsTitle({ cues }: Contract, text: string): boolean {
  if (isRightToLeft(text) || isAllCaps(text))
    return !cues.pattern('verbs', () => START + cues.vocabulary.any('verbs')).test(text);
  const small = text
    .split(' ')
    .filter((word) => word.length > 3 && !isUpper(word) && isLower(word) && !cues.vocabulary.has('minorWords', word));
  return small.length <= 1 || (cues.agreement.exec(text)?.index === 0 && !/[.,]/.test(text));
}

function headingIn(contract: Contract, sentence: Sentence): Title | undefined {
  const { noise, tail } = patternsOf(contract);
  const text = sentence.text.replace(tail, '').replace(noise, '').replace(tail, '');
  const isTitle =
    text.length > 3 &&
    text.length <= MAX_TITLE_LENGTH &&
    !/^this\b|\d{5}/i.test(text) &&
    !/^[a-z]+ /.test(text) &&
    isSetAsTitle(contract, text);
  return isTitle ? { sentence, text } : undefined;
}

/** The heading that names an instrument, or else the name that the opening gives it, or else the first heading. */
export function findTitle(contract: Contract): Fact | undefined {
  const { instrument, selfName } = patternsOf(contract);
  const top = contract.sentences.slice(0, TOP_SENTENCES).filter(({ clause }) => !clause);
  const headings = top.flatMap((sentence) => headingIn(contract, sentence) ?? []);
  const [own] = contract.opening.flatMap((sentence) => {
    const text = selfName.exec(sentence.text)?.[1];
    return text && !/^[a-z]+ /.test(text) && isSetAsTitle(contract, text) ? { sentence, text } : [];
  });
  const above = headings.filter(({ sentence }) => !own || sentence.index <= own.sentence.index);
  const same = own && above.find(({ text }) => skeleton(text) === skeleton(own.text));
  const named =
    above.find(({ text }) => contract.cues.agreement.test(text) && text.includes(' ')) ??
    above.find(({ text }) => instrument.test(text));
  // A heading that has more than the name is the title, unless the rest is a party's name; one that has less was cut by a line's end.
  const isCut = own && named && fold(own.text).includes(fold(named.text));
  const rest =
    own && named && fold(named.text).includes(fold(own.text)) ? fold(named.text).replace(fold(own.text), '') : '';
  const hasParty = contract.structure.parties.some(({ name, role }) =>
    [name.split(/[ ,]/)[0]!, role ?? name].some((word) => rest.includes(fold(word))),
  );
  const title = same ?? (isCut || hasParty ? own : (named ?? own)) ?? headings.find(({ sentence }) => sentence.isTitle);
  return title && { value: title.text, ...contract.evidence([title.sentence], title.text) };
}
