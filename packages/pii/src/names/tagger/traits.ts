import { isDigit, keyOf, wordCode } from '../../text/view.ts';
import { CLASS_FLAGS, has, Is, NAME_FLAGS, type Word } from '../lexicon.ts';

/** A word as the tagger sees it. The numbers are hashes, and are worked out once for each spelling. */
export interface Traits extends Word {
  key: string;
  id: number;
  /** One of a few dozen sorts, such as "a title" or "a capitalised word that no list has". */
  sort: number;
  /** What it shows by itself: its flags, beginnings and endings. */
  own: number[];
}

export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(value, 0x2c1b3c6d), 0x297a2d39);
  return (mixed ^ (mixed >>> 13)) & 0x3fffffff;
}

function hashOf(text: string): number {
  let hash = text.length + 1;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

const CASE_FLAGS = Is.Capitalised | Is.InCapitals | Is.Initial | Is.Arabic;
const USE_FLAGS = Is.Ordinary | Is.Frequent | Is.Everyday | Is.General;
const VERB_ENDING = /(?:ed|ing|ly|ait|ent|er|s)$/;
const MAX_LENGTH = 9;

/** The article, and the endings of a family name and of a feminine noun. */
const arabicForm = (text: string): string => `${text.startsWith('ال') ? 'ال' : ''}-${/[ية]$/.exec(text) ?? ''}`;
/** The pattern of an Arabic word, which tells a native stem from a borrowing: all but its root letters. */
const arabicPattern = (text: string): string => text.replace(/(?<=.)[^اويةتن]|^[^امتين]/g, 'ف');

function nameRank(word: Word): number {
  if (has(word, Is.Given)) return 3;
  if (has(word, Is.BorneBySeveral | (has(word, Is.Arabic) ? Is.Surname : 0))) return 2;
  return has(word, NAME_FLAGS) ? 1 : 0;
}

function sortOf(word: Word): string {
  const { text, flags, prefix } = word;
  const code = text.charCodeAt(0);
  if (isDigit(code)) return '0';
  if (!wordCode(code)) return text;
  const start = `${prefix === 'و' ? prefix : prefix.length} ${flags & CASE_FLAGS}`;
  if (flags & CLASS_FLAGS) return `${start} ${flags & CLASS_FLAGS} ${has(word, CASE_FLAGS) && nameRank(word) === 3}`;
  if (!(flags & CASE_FLAGS)) return `${VERB_ENDING.exec(text)}`;
  const use = flags & (Is.Ordinary | Is.Frequent | Is.Place);
  return `${start} ${nameRank(word)} ${use} ${has(word, Is.Arabic) && text.startsWith('ال')}`;
}

function ownOf(word: Word): string[] {
  const { text, flags, prefix } = word;
  if (!has(word, CASE_FLAGS | Is.Particle)) return [];
  const form = has(word, Is.Arabic) ? arabicForm(text) : flags & CASE_FLAGS;
  const known = has(word, Is.Ordinary);
  return [
    `lists ${flags & (NAME_FLAGS | USE_FLAGS | Is.Place)}`,
    `names ${flags & NAME_FLAGS} ${form}`,
    `use ${flags & (USE_FLAGS | Is.Place)} ${form}`,
    `class ${flags & CLASS_FLAGS} ${nameRank(word)}`,
    `prefix ${prefix} ${nameRank(word)}`,
    `length ${Math.min(text.length, MAX_LENGTH)} ${form} ${nameRank(word) > 0}`,
    `ends ${text.slice(-2)} ${known}`,
    `ends ${text.slice(-3)} ${known}`,
    `begins ${text.slice(0, 3)} ${known}`,
    ...(has(word, Is.Arabic)
      ? [`pattern ${arabicPattern(text)}`, `first ${text[0]} ${known}`]
      : [`ends ${text.slice(-4)} ${known}`]),
  ];
}

export const traitsOf = (word: Word): Traits => ({
  text: word.text,
  prefix: word.prefix,
  flags: word.flags,
  key: keyOf(word.text),
  id: hashOf(word.text),
  sort: hashOf(sortOf(word)),
  own: ownOf(word).map(hashOf),
});
