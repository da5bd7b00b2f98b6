import { DEFAULT_LIMITS, type OcrMode, PdfxError, type PiiPolicy, parsePageRanges } from '@pdfx/core/internal';
import * as v from 'valibot';
import { FORMATS, type Format } from './formats.ts';

/** The options that are plain data. The library, the command line and the server all take these. */
export interface Options {
  format?: Format;
  pages?: string;
  password?: string;
  attachments?: boolean;
  ocr?: OcrMode;
  ocrEngine?: 'tesseract' | 'mistral';
  lang?: string;
  textDensityThreshold?: number;
  pii?: PiiPolicy;
  redactTerms?: string[];
  keepTerms?: string[];
  redactCompanies?: boolean;
  keepPictures?: boolean;
  language?: string;
  redline?: boolean;
  emphasis?: boolean;
  maxTokens?: number;
  timeout?: number;
  pageTimeout?: number;
  maxPages?: number;
  maxBytes?: number;
}

export type OptionType = 'string' | 'number' | 'boolean' | 'list';

export interface OptionField<Value = unknown> {
  type: OptionType;
  schema: v.GenericSchema<Value>;
  description: string;
}

const oneOf = <const T extends readonly string[]>(values: T, description: string): OptionField<T[number]> => ({
  type: 'string',
  schema: v.picklist(values, `must be one of ${values.join(', ')}`),
  description: `${values.join(' | ')}: ${description}`,
});
const text = (description: string, shape = /^/, expected = ''): OptionField<string> => ({
  type: 'string',
  schema: v.pipe(v.string('must be text'), v.regex(shape, `must be ${expected}`)),
  description,
});
const whole = (least: number, description: string): OptionField<number> => {
  const expected = `must be a whole number, ${least} or more`;
  return {
    type: 'number',
    schema: v.pipe(v.number(expected), v.integer(expected), v.minValue(least, expected)),
    description,
  };
};
const flag = (description: string): OptionField<boolean> => ({
  type: 'boolean',
  schema: v.boolean('must be true or false'),
  description,
});
const list = (description: string): OptionField<string[]> => ({
  type: 'list',
  schema: v.array(v.string('must be a list of text'), 'must be a list of text'),
  description,
});

/** Timers count milliseconds in 32 bits. */
const LONGEST_TIMEOUT_SECONDS = 2_000_000;
const SECONDS = `must be a number of seconds, above 0 and at most ${LONGEST_TIMEOUT_SECONDS}`;
const seconds = (description: string): OptionField<number> => ({
  type: 'number',
  schema: v.pipe(v.number(SECONDS), v.gtValue(0, SECONDS), v.maxValue(LONGEST_TIMEOUT_SECONDS, SECONDS)),
  description,
});

export const OPTION_FIELDS: { [Name in keyof Required<Options>]: OptionField<Required<Options>[Name]> } = {
  format: oneOf(FORMATS, 'what to write (default: markdown)'),
  pages: text('the pages to read, such as 1-5,8 or 12-'),
  password: text('the password of an encrypted file'),
  attachments: flag("read attached files too (default: only a portfolio's)"),
  ocr: oneOf(['auto', 'off', 'force'], 'when to use OCR (default: auto, page by page)'),
  ocrEngine: oneOf(['tesseract', 'mistral'], 'mistral sends page images to its service (default: tesseract, local)'),
  lang: text(
    'OCR languages, such as eng+ara (default: detected)',
    /^[a-z]\w*(\+[a-z]\w*)*$/i,
    'names joined by +, such as eng+ara',
  ),
  textDensityThreshold: whole(0, 'a page with ink and fewer characters than this goes to OCR (default: 50)'),
  pii: oneOf(['auto', 'off', 'detect', 'redact'], 'personal data (default: auto; redact for chunks and pdf)'),
  redactTerms: list('more terms to redact'),
  keepTerms: list('terms never to redact'),
  redactCompanies: flag('redact the names of companies too'),
  keepPictures: flag('leave pictures and signatures uncovered in a redacted PDF, though they are not searched'),
  language: text(
    "write only one language's text, such as en, fr or ar",
    /^[a-z]{2,3}$/,
    'a language code, such as en, fr or ar',
  ),
  redline: flag('show deletions and insertions in Markdown and text'),
  emphasis: flag('mark bold and italic text in Markdown'),
  maxTokens: whole(16, 'the most tokens in one chunk (default: 512)'),
  timeout: seconds('seconds for each file (default: no limit)'),
  pageTimeout: seconds('seconds for each page, which is then left out (default: 30; 120 for OCR)'),
  maxPages: whole(1, `refuse to read more pages than this (default: ${DEFAULT_LIMITS.maxPages})`),
  maxBytes: whole(1, `refuse a larger file (default: ${DEFAULT_LIMITS.maxBytes})`),
};

export const optionsSchema: v.GenericSchema<Options> = v.strictObject(
  Object.fromEntries(
    Object.entries<OptionField>(OPTION_FIELDS).map(([name, { schema, description }]) => [
      name,
      v.optional(v.pipe(schema, v.description(description))),
    ]),
  ),
  'is not an option',
);

/** The options that only some formats can follow. */
const FORMATS_OF = {
  language: ['markdown', 'text', 'chunks'],
  redline: ['markdown', 'text'],
  emphasis: ['markdown'],
  keepPictures: ['pdf'],
} satisfies Partial<Record<keyof Options, Format[]>>;

/** The options that say how to read a file, and not how to write it. */
export const READING_OPTIONS: readonly (keyof Options)[] = (Object.keys(OPTION_FIELDS) as (keyof Options)[]).filter(
  (name) => !['format', 'maxTokens', ...Object.keys(FORMATS_OF)].includes(name),
);

function checkFormat(options: Options): void {
  const { format = 'markdown' } = options;
  for (const [name, formats] of Object.entries<Format[]>(FORMATS_OF)) {
    if (!options[name as keyof Options] || formats.includes(format)) continue;
    throw new PdfxError(
      'INVALID_OPTIONS',
      `${name} does not apply to the format ${format}, only to ${formats.join(', ')}.`,
    );
  }
}

/** Its messages name the option but not the value, which may be a password. */
export function parseOptions(given: unknown): Options {
  const { success, output, issues } = v.safeParse(optionsSchema, given);
  if (!success) throw new PdfxError('INVALID_OPTIONS', `${v.getDotPath(issues[0]) ?? 'This'} ${issues[0].message}.`);
  if (output.pages !== undefined) parsePageRanges(output.pages);
  checkFormat(output);
  return output;
}

const FROM_TEXT: Record<OptionType, (value: string) => unknown> = {
  string: (value) => value,
  number: (value) => (value.trim() === '' ? value : Number(value)),
  boolean: (value) => ({ '': true, true: true, '1': true, false: false, '0': false })[value] ?? value,
  list: (value) => [value],
};

/** For options whose values arrive as text, from a command line, a query string or a form. */
export function parseTextOptions(given: Record<string, unknown>): Options {
  const typed = Object.entries(given).map(([name, value]) => {
    const known = Object.hasOwn(OPTION_FIELDS, name) && typeof value === 'string';
    // A query string turns the + of eng+ara into a space.
    if (known && name === 'lang') return [name, value.trim().replace(/[ ,]+/g, '+')];
    return [name, known ? FROM_TEXT[OPTION_FIELDS[name as keyof Options].type](value) : value];
  });
  return parseOptions(Object.fromEntries(typed));
}
