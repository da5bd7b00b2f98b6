import { type EmbeddedFile, isPdfxError, type Limits, PdfxError, tooLarge } from '@pdfx/core/internal';
import { allowance, attempt } from '../allowance.ts';
import {
  asDict,
  asName,
  type BaseStream,
  type Dict,
  dictAt,
  listAt,
  NameTree,
  nameAt,
  streamAt,
  textAt,
} from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';
import type { PdfFile } from './pdf-file.ts';

/** In characters: the most that file systems allow. */
const MAX_NAME_LENGTH = 255;
/** Where a file specification keeps its name and its stream, the best first. */
const KEYS = ['UF', 'F', 'Unix', 'Mac', 'DOS'];

export const isPortfolio = ({ xref }: PdfFile): boolean => attempt(() => dictAt(xref.root, 'Collection')) !== undefined;

/** In the order in which a portfolio asks to be shown, by the first field that it sorts on. */
function inShownOrder(specifications: Dict[], { xref }: PdfFile): Dict[] {
  const sort = dictAt(dictAt(xref.root, 'Collection'), 'Sort');
  const field = asName(listAt(sort, 'S')[0]);
  if (!field) return specifications;
  const direction = listAt(sort, 'A')[0] === false ? -1 : 1;
  const keyOf = (specification: Dict): string => {
    const value = dictAt(specification, 'CI')?.get(field);
    return String(asDict(value)?.get('D') ?? value ?? '');
  };
  const { compare } = new Intl.Collator('en', { numeric: true });
  return specifications.toSorted((a, b) => direction * compare(keyOf(a), keyOf(b)));
}

function listed(file: PdfFile): Dict[] {
  const { xref } = file;
  const tree = new NameTree(dictAt(xref.root, 'Names')?.getRaw('EmbeddedFiles'), xref).getAll();
  const specifications = [...tree.values(), ...listAt(xref.root, 'AF')].flatMap((value) => asDict(value) ?? []);
  return inShownOrder(specifications, file);
}

/** The files that stand on a page as a paper clip. */
const pinnedTo = (page: Dict | undefined): Dict[] =>
  listAt(page, 'Annots')
    .map(asDict)
    .flatMap((annotation) => (nameAt(annotation, 'Subtype') === 'FileAttachment' && dictAt(annotation, 'FS')) || []);

/** Without the folders of the machine that it came from, and on one line. */
function nameOf(specification: Dict): string {
  const path = KEYS.map((key) => textAt(specification, key)).find(Boolean) ?? '';
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return (
    name
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
      .slice(0, MAX_NAME_LENGTH) || 'unnamed'
  );
}

function unpack(stream: BaseStream | undefined, limits: Limits, maxBytes: number): Uint8Array {
  if (!stream) throw new PdfxError('DAMAGED_PDF', 'Its bytes are missing from the file.');
  allowance.renew({ ...limits, maxInflatedBytes: maxBytes });
  try {
    return salvageBytes(stream).bytes;
  } catch (error) {
    throw isPdfxError(error) && error.code === 'LIMIT_EXCEEDED' ? tooLarge(limits.maxBytes) : error;
  }
}

/** Each file once, however often it is referred to. One that only names a file elsewhere is none. */
export function embeddedFiles(file: PdfFile, limits: Limits): EmbeddedFile[] {
  /** A page that is past a limit is reported when it is read. */
  const onPage = (page: Dict | undefined): Dict[] => {
    allowance.renew(limits);
    try {
      return pinnedTo(page);
    } catch {
      return [];
    }
  };
  const pinned = file.pages.flatMap(onPage);
  allowance.renew(limits);
  const specifications = [...(attempt(() => listed(file)) ?? []), ...pinned];
  const files = new Map<unknown, EmbeddedFile>();
  for (const specification of specifications) {
    const streams = attempt(() => dictAt(specification, 'EF'));
    const key = KEYS.find((key) => streams?.has(key));
    if (!streams || !key) continue;
    const identity = String(streams.getRaw(key));
    const read = async (maxBytes: number): Promise<Uint8Array> => unpack(streamAt(streams, key), limits, maxBytes);
    if (!files.has(identity)) files.set(identity, { name: attempt(() => nameOf(specification)) ?? 'unnamed', read });
  }
  return [...files.values()];
}
