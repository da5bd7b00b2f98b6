import {
  type Document,
  editDocument,
  PdfxError,
  type PiiFinding,
  type PiiPolicy,
  type PiiStage,
  type Warning,
} from '@pdfx/core/internal';
import { wordingOf } from '../language/vocabulary.ts';
import type { PiiMap } from '../map/map.ts';
import { applyEdits, LITERAL, Placeholders } from '../map/placeholders.ts';
import { checkOptions } from '../options.ts';
import { hasRecordForm, isAboutSomeone } from '../records.ts';
import { type Survey, search, survey } from '../search.ts';
import type { Finding, Match, PiiOptions } from '../types.ts';
import { type Field, fieldsOf, mapFields } from './fields.ts';
import { hintsOf, transcribe } from './readings.ts';
import { tagOf } from './tag.ts';

export interface PiiStageOptions extends PiiOptions {
  /** `auto` unless given. */
  policy?: PiiPolicy;
  /** Adds a tag of the document, or of `map`, to placeholders, for text that will meet other documents in an index. */
  tagged?: boolean;
  /** Nobody will read the findings, as when only text is written: `auto` stops once it knows that it will not redact. */
  textOnly?: boolean;
  /** Receives the map of each document that is redacted. The map leaves in no other way. */
  onMap?(map: PiiMap): void | Promise<void>;
}

const POLICIES: readonly PiiPolicy[] = ['auto', 'off', 'detect', 'redact'];
/** One of these makes `auto` redact. */
const GRAVE_KINDS: Record<string, string> = {
  NATIONAL_ID: 'a national ID',
  PASSPORT: 'a passport number',
  IBAN: 'an account number',
  ACCOUNT: 'an account number',
  CARD: 'a card number',
  TERM: 'a term to redact',
};

const isGrave = ({ kind }: Finding): boolean => kind in GRAVE_KINDS;

function reasonToRedact({ view, cues }: Survey, matches: readonly Match[]): string | undefined {
  if (isAboutSomeone(matches) && hasRecordForm(view.text, cues)) return 'it is a medical or HR document';
  const grave = matches.find(isGrave);
  return grave && `it holds ${GRAVE_KINDS[grave.kind]}`;
}

/** False only when no further search could give a reason to redact. */
function mayRedact({ view, cues, identifiers }: Survey, { terms, detectors }: PiiOptions): boolean {
  return Boolean(terms?.length || detectors?.length) || identifiers.some(isGrave) || hasRecordForm(view.text, cues);
}

function findingsOf(
  lists: Map<number, (Finding & { text?: string })[]>,
  blockCount: number,
  fields: readonly Field[],
): PiiFinding[] {
  return [...lists].flatMap(([index, list]) =>
    list
      .filter(({ kind }) => kind !== LITERAL)
      .map(({ kind, start, end, text }) => ({
        kind,
        ...(index < blockCount ? { range: { block: index, start, end } } : { field: fields[index - blockCount]!.path }),
        ...(text && { placeholder: text }),
      })),
  );
}

function warningOf(findings: readonly PiiFinding[], redacted: boolean, reason?: string): Warning[] {
  if (findings.length === 0) return [];
  const counts = new Map<string, number>();
  for (const { kind } of findings) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const list = [...counts].map(([kind, count]) => `${count} ${kind}`).join(', ');
  if (!redacted) return [{ code: 'PII_FOUND', message: `Personal data was found and left in the text: ${list}.` }];
  return [
    { code: 'PII_REDACTED', message: `Personal data was redacted${reason ? ` because ${reason}` : ''}: ${list}.` },
  ];
}

async function apply(document: Document, options: PiiStageOptions, policy: PiiPolicy): Promise<Document> {
  const fields = fieldsOf(document);
  const { transcript, offsets } = transcribe(document, fields, wordingOf(options.languages));
  const { sources } = transcript;
  const surveyed = await survey(transcript, options);
  if (policy === 'auto' && options.textOnly && !mayRedact(surveyed, options)) return document;
  const matches = await search(surveyed, options, hintsOf(document, offsets));
  const placed = transcript.place(matches);
  const blockCount = document.blocks.length;
  const reason = policy === 'auto' ? reasonToRedact(surveyed, matches) : undefined;
  const redacted = policy === 'redact' || reason !== undefined;
  const reported = (findings: PiiFinding[]): Document => ({
    ...document,
    pii: { policy, redacted, findings },
    warnings: [...document.warnings, ...(redacted || policy === 'detect' ? warningOf(findings, redacted, reason) : [])],
  });
  if (!redacted) return reported(findingsOf(placed, blockCount, fields));

  const tag = options.tagged ? options.map?.tag || (await tagOf(document, sources, placed.size > 0)) : undefined;
  const placeholders = new Placeholders(options.map, tag);
  for (const text of sources) placeholders.reserve(text);
  const edits = new Map(
    sources
      .map((text, index) => [index, placeholders.replacements(text, placed.get(index))] as const)
      .filter(([, list]) => list.length > 0),
  );
  const blockEdits = new Map([...edits].filter(([index]) => index < blockCount));
  const edited = editDocument(reported(findingsOf(edits, blockCount, fields)), blockEdits);
  await options.onMap?.(placeholders.map);
  let source = blockCount;
  return { ...edited, ...mapFields(edited, ({ text }) => applyEdits(text, edits.get(source++) ?? [])) };
}

/** The pipeline's `pii` stage. */
export function createPiiStage(options: PiiStageOptions = {}): PiiStage {
  const { policy = 'auto' } = options;
  if (!POLICIES.includes(policy))
    throw new PdfxError('INVALID_OPTIONS', `policy must be one of ${POLICIES.join(', ')}.`);
  checkOptions(options);
  return { apply: async (document) => (policy === 'off' ? document : apply(document, options, policy)) };
}
