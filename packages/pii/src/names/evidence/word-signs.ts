import { holdsAt } from '../../text/patterns.ts';
import { Lead } from '../leads.ts';
import { CLASS_FLAGS, has, Is, NAME_FLAGS, type Word } from '../lexicon.ts';
import type { NameSearch } from '../name.ts';
import type { Token } from '../tokens.ts';
import type { Named } from './named.ts';
import { type Usage, Within } from './usage.ts';
import type { Signs } from './weights.ts';

/** In words: "the Hospital of King Abd al-Aziz". */
const INSTITUTION_REACH = 4;
/** In letters. */
const MAX_ARABIC_WORD = 14;
const ACRONYM_AND_WORD = /[A-Z]{2,6}-[a-z]{3}/y;

const touches = (first: Token | undefined, second: Token | undefined): boolean =>
  first !== undefined && second?.start === first.end + 1 && !second.word.prefix;

const isPlainName = (word: Word): boolean =>
  has(word, Is.Capitalised) && has(word, NAME_FLAGS) && !has(word, Is.Frequent | Is.Place | Is.General | CLASS_FLAGS);

const isListedName = (first: Token | undefined, second: Token | undefined): boolean =>
  touches(first, second) &&
  isPlainName(first!.word) &&
  isPlainName(second!.word) &&
  !has(second!.word, Is.Ordinary) &&
  (has(first!.word, Is.Given) || !has(first!.word, Is.Ordinary));

const isThing = (word: Word): boolean =>
  has(word, Is.Arabic)
    ? has(word, Is.Place) && !has(word, Is.Given | Is.Surname)
    : has(word, Is.Thing) && !has(word, Is.BorneByMany);

const isDefinite = (word: Word | undefined): word is Word => word?.text.startsWith('ال') ?? false;

/** An Arabic family name is the adjective that it was made from, when it follows a definite noun. */
const readsAsAdjective = (word: Word, before: Word | undefined): boolean =>
  isDefinite(word) && !word.prefix && isDefinite(before) && !has(before, CLASS_FLAGS | Is.Given);

/** Arabic says what a thing is before whom it is named after. */
function followsInstitution(tokens: readonly Token[], index: number): boolean {
  for (let at = index - 1; at >= Math.max(0, index - INSTITUTION_REACH) && !tokens[at + 1]!.word.prefix; at--) {
    const { word } = tokens[at]!;
    // "By way of" someone is no road.
    if (has(word, Is.Institution | Is.LegalForm))
      return !word.text.startsWith('ال') && tokens[at - 1]?.word.text !== 'عن';
    if (!has(word, Is.Title | Is.Given | Is.Particle) || has(word, Is.Grammar)) break;
  }
  return false;
}

/** The signs of one token. */
export function wordSigns(
  { text, leads, definedTerms }: NameSearch,
  usage: Usage,
  named: Named,
  tokens: readonly Token[],
  index: number,
): Signs {
  const token = tokens[index]!;
  const { start, word } = token;
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  const lead = has(word, Is.Grammar | Is.Title | Is.Role) ? undefined : leads.get(start);
  const isTitled = lead === Lead.Honorific;
  const within = isTitled ? 0 : usage.within[start + word.prefix.length];
  // The name علي and the preposition على have one key, as typists mix their last letters.
  const isNamed = named.words.has(word.key) && !has(word, Is.Grammar) && !readsAsAdjective(word, before?.word);
  const isOrdinary = has(word, Is.Ordinary | CLASS_FLAGS);
  const isOnlyAName =
    !isOrdinary && !has(word, Is.General | Is.Place | Is.Initial) && has(word, Is.Capitalised | Is.Arabic);
  const signs: Signs = {
    isThing: isThing(word) && !isNamed && !isTitled,
    afterLabel: lead === Lead.Label,
    expectedByStructure: lead === Lead.Structure,
    namedElsewhere: isNamed && !isOrdinary,
    ordinaryButNamedElsewhere: isNamed && isOrdinary,
    inLabel: within === Within.Label && !isNamed && !has(word, Is.Particle | Is.BorneByMany),
    inDate:
      has(word, Is.Month) &&
      !isTitled &&
      (after?.word.text === '0' || (before?.word.text === '0' && !isNamed && !has(word, Is.Given))),
    besideSomeone:
      isOnlyAName &&
      !isNamed &&
      ((touches(before, token) && named.edges.has(before!.end)) ||
        (touches(token, after) && named.edges.has(after!.start))),
    afterRelative:
      (isOnlyAName || has(word, Is.Given)) && !word.prefix && before !== undefined && has(before.word, Is.Relative),
  };
  if (has(word, Is.Arabic)) {
    signs.spelledAsName = word.text === 'علي' && usage.spellsPreposition;
    signs.onlyAnArabicName = isOnlyAName && has(word, Is.Given | Is.Surname) && word.prefix.length < 2;
    signs.isPrefixedWord =
      word.prefix !== '' &&
      has(word, Is.Ordinary | Is.General) &&
      !has(word, Is.Given | Is.Surname | Is.Particle) &&
      !isNamed;
    signs.afterArabicHonorific = isTitled;
    signs.listedWithSomeone =
      word.prefix === 'و' && named.edges.has(before?.end ?? -1) && !has(word, Is.General | CLASS_FLAGS);
    signs.isNoWord = word.text.length > MAX_ARABIC_WORD || (word.text.length === 1 && after?.word.text !== '.');
    signs.definedTerm = definedTerms.has(word.key);
    signs.inInstitutionName = followsInstitution(tokens, index);
  } else {
    signs.inListedName = isListedName(token, after) || isListedName(before, token);
    signs.isRole = has(word, Is.Role | Is.Grammar) && !has(word, Is.Given | Is.BorneByMany);
    signs.isItemLabel =
      word.text.length <= 2 &&
      has(word, Is.Initial) &&
      (!before || before.word.text === '\n') &&
      !(after && has(after.word, Is.Initial | NAME_FLAGS) && has(after.word, Is.Capitalised));
    signs.onlyAName = isOnlyAName && !usage.isContract && has(word, Is.Given | Is.BorneBySeveral);
    signs.isAdjective = holdsAt(ACRONYM_AND_WORD, text, start);
    signs.afterHonorific = isTitled;
    signs.afterLabelledSurname =
      before?.word.text === ',' &&
      has(word, Is.Given) &&
      (leads.get(tokens[index - 2]?.start ?? -1) ?? 0) >= Lead.Label;
    signs.isHonorific = leads.get(after?.start ?? -1) === Lead.Honorific;
    signs.inCompanyName = within === Within.Company;
    signs.inReportedCase = usage.within[start] === Within.ReportedCase;
    signs.inMentionedCase = within === Within.MentionedCase;
    signs.inSmallLettersElsewhere = usage.smallWords.has(word.key);
  }
  return signs;
}

/** The signs that count once for a name, at its first word. */
export function startSigns(named: Named, { start, word }: Token, before: Token | undefined): Signs {
  const scarcity = !named.words.has(word.key) && !named.edges.has(start) && named.scarcity;
  if (!has(word, Is.Arabic)) return { amongFewNames: scarcity };
  const mayBeName = has(word, Is.Given | Is.Surname | Is.BorneBySeveral | Is.Particle) || named.words.has(word.key);
  const isIntroduced = before !== undefined && has(before.word, Is.Title | Is.Relative);
  return {
    amongFewArabicNames: scarcity,
    startsWithOrdinaryWord: has(word, Is.Ordinary | Is.General | CLASS_FLAGS) && !mayBeName && !isIntroduced,
  };
}
