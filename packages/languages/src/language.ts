import * as calendar from './topics/calendar/index.ts';
import * as captions from './topics/captions/index.ts';
import * as contracts from './topics/contracts/index.ts';
import * as drafting from './topics/drafting/index.ts';
import * as furniture from './topics/furniture/index.ts';
import * as parties from './topics/parties/index.ts';
import * as personalData from './topics/personal-data/index.ts';
import * as prose from './topics/prose/index.ts';
import * as tables from './topics/tables/index.ts';

/** The words that a language has beside those of drafting, by what they are about. */
export interface Topics {
  calendar: calendar.CalendarWords;
  captions: captions.CaptionWords;
  contracts: contracts.ContractWords;
  furniture: furniture.FurnitureWords;
  prose: prose.ProseWords;
  tables: tables.TableWords;
  parties: parties.PartyWords;
  personalData: personalData.PersonalDataWords;
}

const TOPICS: { [Name in keyof Topics]: Record<BuiltInCode, Topics[Name]> } = {
  calendar,
  captions,
  contracts,
  furniture,
  prose,
  tables,
  parties,
  personalData,
};

/**
 * A language, as plain data. Words match whatever their case, accents and Arabic vowel marks.
 * Every topic and every list may be left out.
 */
export interface Language extends drafting.DraftingWords, Partial<Topics> {
  /** An ISO 639-1 code. */
  code: string;
}

const CODES = ['en', 'fr', 'ar'] as const;
type BuiltInCode = (typeof CODES)[number];

export const BUILT_IN: readonly Language[] = CODES.map((code) => ({
  code,
  ...{ en: drafting.en, fr: drafting.fr, ar: drafting.ar }[code],
  ...Object.fromEntries(Object.entries(TOPICS).map(([name, tables]) => [name, tables[code]])),
}));

export const isTopic = (name: string): boolean => Object.hasOwn(TOPICS, name);
