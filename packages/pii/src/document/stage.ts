import {
  type Document,
  editDocument,
  PdfxError,
  type PiiFinding,
  type PiiPolicy,
  type PiiStage,
  type Warning,
} from '@pdfx/core/internal';
import type { PiiMap } from '../map/map.ts';
import { applyEdits, LITERAL } from '../map/placeholders.ts';
import { type Numbering, SharedMap } from '../map/shared-map.ts';
import { checkOptions } from '../options.ts';
import type { Finding, PiiOptions } from '../types.ts';
import { type Field, mapFields } from './fields.ts';
import { find } from './find.ts';
import { listsOf, type Share, sourcesOf } from './shares.ts';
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
  /** Takes the place of `map` and `onMap`. */
  sharedMap?: Numbering;
}

const POLICIES: readonly PiiPolicy[] = ['auto', 'off', 'detect', 'redact'];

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

/** A record is known by how it opens, so each attachment is also judged alone. */
async function reasonInOne(documents: readonly Document[], options: PiiOptions): Promise<string | undefined> {
  for (const document of documents) {
    const found = await find([document], options, true);
    if (found?.reason) return found.reason;
  }
  return undefined;
}

/** The documents are a file and its attachments. All are redacted, with one map, or none is. */
async function apply(documents: readonly Document[], options: PiiStageOptions, policy: PiiPolicy): Promise<Document[]> {
  const attachedReason = policy === 'auto' ? await reasonInOne(documents.slice(1), options) : undefined;
  const found = await find(documents, options, policy === 'auto' && !attachedReason && options.textOnly === true);
  if (!found) return [...documents];
  const { shares, sources, placed } = found;
  const reason = policy === 'auto' ? (found.reason ?? attachedReason) : undefined;
  const redacted = policy === 'redact' || reason !== undefined;
  const reported = ({ document, fields }: Share, lists: Parameters<typeof findingsOf>[0]): Document => {
    const findings = findingsOf(lists, document.blocks.length, fields);
    const warnings = redacted || policy === 'detect' ? warningOf(findings, redacted, reason) : [];
    return { ...document, pii: { policy, redacted, findings }, warnings: [...document.warnings, ...warnings] };
  };
  if (!redacted) return shares.map((share) => reported(share, listsOf(share, placed)));

  const ownMap = new SharedMap(options.map);
  const numbering = options.sharedMap ?? ownMap;
  const tag = options.tagged ? numbering.tag || (await tagOf(documents[0]!, sources, placed.size > 0)) : undefined;
  const redactedBefore = new Set(shares.filter(({ document }) => document.pii.redacted).flatMap(sourcesOf));
  const texts = sources.map((text, at) => ({ text, matches: placed.get(at), wasRedacted: redactedBefore.has(at) }));
  const allEdits = new Map((await numbering.replacements(texts, tag)).entries());
  await options.onMap?.(ownMap.map);
  return shares.map((share) => {
    const edits = listsOf(share, allEdits);
    let source = share.document.blocks.length;
    const edited = editDocument(reported(share, edits), new Map([...edits].filter(([index]) => index < source)));
    return { ...edited, ...mapFields(edited, ({ text }) => applyEdits(text, edits.get(source++) ?? [])) };
  });
}

/** The pipeline's `pii` stage. */
export function createPiiStage(options: PiiStageOptions = {}): PiiStage {
  const { policy = 'auto' } = options;
  if (!POLICIES.includes(policy))
    throw new PdfxError('INVALID_OPTIONS', `policy must be one of ${POLICIES.join(', ')}.`);
  if (options.sharedMap && (options.map || options.onMap))
    throw new PdfxError('INVALID_OPTIONS', 'sharedMap cannot go with map or onMap.');
  checkOptions(options);
  const applyTogether = async (documents: readonly Document[]): Promise<Document[]> =>
    policy === 'off' ? [...documents] : apply(documents, options, policy);
  return { applyTogether, apply: async (document) => (await applyTogether([document]))[0]! };
}
