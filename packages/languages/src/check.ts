import { BUILT_IN, isTopic } from './language.ts';

/** Characters in the longest phrase, and entries in the longest list. Each list becomes one pattern. */
const MAX_PHRASE_LENGTH = 200;
const MAX_ENTRIES = 5000;

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isPhrase = (value: unknown): boolean =>
  typeof value === 'string' && value.trim() !== '' && value.length <= MAX_PHRASE_LENGTH;

const entriesOf = (samples: readonly unknown[]): unknown[] => samples.flatMap((sample) => Object.values(sample!));

/** Whether a value has the form of one of the samples, which are what the built-in languages have in its place. */
function isLike(value: unknown, samples: readonly unknown[]): boolean {
  if (typeof value === 'string') return isPhrase(value) && samples.some((sample) => typeof sample === 'string');
  if (typeof value === 'number') return Number.isInteger(value) && samples.some(Number.isInteger);
  if (typeof value === 'boolean') return samples.some((sample) => typeof sample === 'boolean');
  if (typeof value !== 'object' || value === null) return false;
  const alike = samples.filter(Array.isArray(value) ? Array.isArray : isTable);
  const inner = entriesOf(alike);
  return alike.length > 0 && Object.entries(value).every(([key, entry]) => isPhrase(key) && isLike(entry, inner));
}

function formOf(samples: readonly unknown[], plural = false): string {
  const [sample] = samples;
  if (typeof sample === 'string') return plural ? 'words' : 'a word';
  if (typeof sample === 'number') return plural ? 'whole numbers' : 'a whole number';
  if (typeof sample !== 'object') return 'true or false';
  const kind = Array.isArray(sample) ? 'array' : 'object';
  return `${plural ? `${kind}s` : `an ${kind}`} of ${formOf(entriesOf(samples), true)}`;
}

function faultOfTable(table: object, models: readonly object[], code: string, topic = ''): string | undefined {
  for (const [name, value] of Object.entries(table)) {
    if (value === undefined) continue;
    const subject = `"${topic}${name}" of the language "${code}"`;
    const samples = models.flatMap((model) =>
      Object.entries(model).flatMap(([key, own]) => (key === name ? [own] : [])),
    );
    if (samples.length === 0) {
      return `${subject} is not known. The names are: ${[...new Set(models.flatMap(Object.keys))].sort().join(', ')}.`;
    }
    if (!topic && isTopic(name)) {
      const fault = isTable(value) ? faultOfTable(value, samples, code, `${name}.`) : `${subject} must be an object.`;
      if (fault) return fault;
    } else if (typeof value === 'object' && Object.keys(value ?? {}).length > MAX_ENTRIES) {
      return `${subject} has more than the limit of ${MAX_ENTRIES} entries.`;
    } else if (!isLike(value, samples)) {
      return `${subject} must be ${formOf(samples)}. A word or phrase has 1 to ${MAX_PHRASE_LENGTH} characters.`;
    }
  }
  return undefined;
}

/** What is wrong with the languages that a user gave, as a sentence for them, or nothing. */
export function faultOfLanguages(languages: unknown): string | undefined {
  if (!Array.isArray(languages)) return '"languages" must be an array.';
  for (const language of languages) {
    if (!isTable(language) || !isPhrase(language.code)) return 'Each language needs a code, such as "es".';
    const fault = faultOfTable(language, BUILT_IN, language.code as string);
    if (fault) return fault;
  }
  return undefined;
}
