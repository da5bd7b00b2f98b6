import { groupBy, type Result, type ResultFinding } from '@pdfx/core/internal';
import { type Html, html } from '../html.ts';
import { type Item, item, type Panel, panel, placesOf } from './items.ts';

/** In characters, on each side of a finding. */
const CONTEXT = 110;
/** A stop after a short word, as in "Mr." or "No.", ends no sentence. */
const BEFORE_SENTENCE = /^.*(?:[^\s.]{4}[.!?؟]["”’»)]?\s|\n)/s;
const AFTER_SENTENCE = /(?<=(?:^|[^\s.]{4})[.!?؟]["”’»)]?)\s.*$|\n.*$/s;

const KINDS: Record<string, string> = {
  PERSON: 'Name',
  EMAIL: 'Email address',
  PHONE: 'Telephone number',
  NATIONAL_ID: 'National ID',
  IBAN: 'IBAN',
  TERM: 'Term that you named',
};

const HOMES: Record<string, string> = {
  metadata: "In the file's properties",
  bookmarks: 'In a bookmark',
  formFields: 'In a form field',
  pageLabels: "In a page's label",
  attachments: 'In the name of an attachment',
  pages: 'In the address of a link',
};

/** `PAGE_LIMIT` as "Page limit". */
export const inWords = (code: string): string => code[0] + code.slice(1).toLowerCase().replaceAll('_', ' ');

function inSentence(text: string, start: number, end: number): Html {
  const [lead, rest] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)];
  let [before, after] = [lead.replace(BEFORE_SENTENCE, ''), rest.replace(AFTER_SENTENCE, '')];
  if (before.length === CONTEXT) before = before.replace(/^\S*/, '…');
  if (after.length === CONTEXT) after = after.replace(/\S*$/, '…');
  return html`${before.replaceAll('\t', ' · ')}<bdi class="finding">${text.slice(start, end)}</bdi>${after.replaceAll('\t', ' · ')}`;
}

/** `field` is a path into the result, such as `pages[0].links[1].url`. */
function inField(result: Result, { field = '', placeholder = '' }: ResultFinding): Partial<Item> {
  const keys = field.match(/\w+/g) ?? [];
  const value = keys.reduce<unknown>((owner, key) => (owner as Record<string, unknown> | undefined)?.[key], result);
  const text = typeof value === 'string' ? value : placeholder;
  const start = Math.max(0, text.indexOf(placeholder));
  const [home = '', index] = keys;
  const page = home === 'pages' ? result.pages[Number(index)] : undefined;
  const link = page?.links[Number(keys[3])];
  return {
    body: html`${HOMES[home] ?? 'In the file'}${home === 'metadata' && ` (${index})`}: ${inSentence(text, start, start + placeholder.length)}`,
    page: page?.pageNum,
    places: link && placesOf([{ ...link, page: page!.pageNum }], page!.pageNum),
  };
}

function occurrenceOf(result: Result, finding: ResultFinding): Partial<Item> {
  const { range, page, boxes } = finding;
  if (!range) return inField(result, finding);
  const { text, language } = result.blocks[range.block]!;
  return { body: inSentence(text, range.start, range.end), language, page, places: placesOf(boxes, page) };
}

/** One item for each value, with each place where it stands under it. */
export function findingPanel(result: Result): Panel {
  const { findings } = result.pii;
  const identityOf = (finding: ResultFinding): unknown => {
    const { placeholder, range } = finding;
    return placeholder ?? (range ? result.blocks[range.block]!.text.slice(range.start, range.end) : finding);
  };
  const items = [...groupBy(findings, identityOf).values()].map((same) => {
    const { kind, placeholder } = same[0]!;
    const occurrences = same.map((finding) => occurrenceOf(result, finding));
    return item({
      title: KINDS[kind] ?? inWords(kind),
      body: [placeholder, same.length > 1 && ` in ${same.length} places`],
      places: occurrences.flatMap(({ places = [] }) => places),
      data: { placeholder },
      children: occurrences.map((occurrence) => item({ title: '', ...occurrence })),
    });
  });
  return panel('Personal data', items, findings.length);
}
