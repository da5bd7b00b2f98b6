/** Copying a page also copies all that it points to, which can be the whole file. So it is first cut loose. */
import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  PDFObjectCopier,
  PDFPage,
  type PDFPageLeaf,
  PDFRawStream,
} from '@cantoo/pdf-lib';

/** Gives a PDF of that page alone. */
export type PageCutter = (pageNum: number) => Promise<Uint8Array>;

/** What it takes to draw a page and an annotation. Their other entries lead to other pages, fields and attachments. */
const PAGE_KEYS = ['Type', 'Parent', 'Contents', 'Resources', 'MediaBox', 'CropBox', 'Rotate', 'Group', 'Annots'];
const ANNOTATION_KEYS = ['Type', 'Subtype', 'Rect', 'F', 'AP', 'AS', 'CA', 'OC'];

const RESOURCES = PDFName.of('Resources');
const X_OBJECT = PDFName.of('XObject');

function keepOnly(dict: PDFDict, isKept: (name: string) => boolean): void {
  for (const key of dict.keys()) if (!isKept(key.asString().slice(1))) dict.delete(key);
}

const itemsOf = (object: PDFObject | undefined): (PDFObject | undefined)[] =>
  object instanceof PDFArray ? object.asArray().map((_, index) => object.lookup(index)) : [object];

function namesDrawnBy(content: PDFObject | undefined): PDFName[] {
  const streams = itemsOf(content).filter((stream) => stream instanceof PDFRawStream);
  const source = streams.map((stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1')).join(' ');
  return [...source.matchAll(/\/([^\s/[\]<>()]{1,127})\s+Do\b/g)].map(([, name]) => PDFName.of(name!));
}

/** Some writers give every page and form one list of all the images in the file. */
function ownResources(content: PDFObject | undefined, shared: PDFDict, trimmed: Set<PDFObject>): PDFDict {
  const all = shared.lookupMaybe(X_OBJECT, PDFDict);
  if (!all) return shared;
  const drawn = shared.context.obj({});
  for (const name of namesDrawnBy(content)) {
    const object = all.lookup(name);
    if (!(object instanceof PDFRawStream)) continue;
    drawn.set(name, all.get(name)!);
    trimForm(object, shared, trimmed);
  }
  const own = shared.clone();
  own.set(X_OBJECT, drawn);
  return own;
}

function trimForm(form: PDFRawStream, inherited: PDFDict, trimmed: Set<PDFObject>): void {
  if (trimmed.has(form) || form.dict.lookup(PDFName.of('Subtype')) === PDFName.of('Image')) return;
  trimmed.add(form);
  form.dict.set(RESOURCES, ownResources(form, form.dict.lookupMaybe(RESOURCES, PDFDict) ?? inherited, trimmed));
}

function cutLoose(page: PDFPageLeaf, trimmed: Set<PDFObject>): void {
  keepOnly(page, (key) => PAGE_KEYS.includes(key));
  const resources = page.Resources();
  if (resources) page.set(RESOURCES, ownResources(page.Contents(), resources, trimmed));
  for (const annotation of itemsOf(page.Annots())) {
    if (annotation instanceof PDFDict) keepOnly(annotation, (key) => ANNOTATION_KEYS.includes(key));
  }
}

export async function openForCutting(bytes: Uint8Array, pageCount: number): Promise<PageCutter> {
  // The empty password opens a file that only restricts what may be done with it.
  const source = await PDFDocument.load(bytes, { password: '', updateMetadata: false });
  // Two parsers can recover different pages from a damaged file, and the wrong one would then be read.
  if (source.getPageCount() !== pageCount) throw new RangeError('The parsers disagree on the pages.');
  const trimmed = new Set<PDFObject>();
  return async (pageNum) => {
    const { node } = source.getPage(pageNum - 1);
    cutLoose(node, trimmed);
    const single = await PDFDocument.create({ updateMetadata: false });
    const copier = PDFObjectCopier.for(source.context, single.context);
    const copy = copier.copy(node);
    single.addPage(PDFPage.of(copy, single.context.register(copy), single));
    // Without this, layers that are switched off would show.
    const layers = source.catalog.lookup(PDFName.of('OCProperties'));
    if (layers) single.catalog.set(PDFName.of('OCProperties'), copier.copy(layers));
    return single.save();
  };
}
