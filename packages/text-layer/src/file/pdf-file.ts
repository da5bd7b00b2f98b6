import { type OpenOptions, PdfxError } from '@pdfx/core';
import { allowance, attempt } from '../allowance.ts';
import type { NamedCMaps } from '../fonts/cmap.ts';
import { type Font, loadFont } from '../fonts/font.ts';
import { type Dict, dictAt, nameAt, type XRef } from '../pdfjs/objects.ts';
import { createXref, indexObjectStreams, isPasswordError } from '../pdfjs/xref.ts';
import { Layers } from './layers.ts';
import { type Pages, scavengePages, walkPageTree } from './page-tree.ts';
import { endsInUpdate, findHeader, findStartXref } from './sniff.ts';
import { Tags } from './tags.ts';

/** More than the pages of one batch use. A file joined from thousands of others has tens of thousands. */
const MAX_CACHED_FONTS = 256;
/** Loading a font takes as long as this many operators. */
const FONT_COST = 100;

/** A file's objects, with what its pages share. */
export class PdfFile {
  readonly xref: XRef;
  readonly pages: Pages;
  /** Its objects were found by searching, not through its cross-reference. */
  readonly repaired: boolean;
  readonly layers: Layers;
  readonly tags: Tags;
  private readonly cMaps: NamedCMaps;
  private readonly fonts = new Map<Dict, Font>();

  constructor(xref: XRef, pages: Pages, repaired: boolean, cMaps: NamedCMaps) {
    this.xref = xref;
    this.pages = pages;
    this.repaired = repaired;
    this.layers = new Layers(xref);
    this.tags = new Tags(xref);
    this.cMaps = cMaps;
  }

  font(dict: Dict): Font {
    let font = this.fonts.get(dict);
    if (font) return font;
    if (this.fonts.size >= MAX_CACHED_FONTS) this.fonts.clear();
    allowance.spendOperators(FONT_COST);
    font = loadFont(dict, this.cMaps);
    this.fonts.set(dict, font);
    return font;
  }
}

function parseXref(bytes: Uint8Array, { password, limits }: OpenOptions, repair: boolean): XRef {
  allowance.renew(limits);
  const xref = createXref(bytes, findHeader(bytes), findStartXref(bytes), password);
  try {
    xref.parse(repair);
  } catch (error) {
    allowance.check();
    if (!isPasswordError(error)) return refuseUnknownCipher(xref);
    if (!password) throw new PdfxError('PASSWORD_REQUIRED', 'The PDF needs a password.');
    return parseWithoutPassword(bytes, { limits }, repair);
  }
  return xref;
}

function refuseUnknownCipher(xref: XRef): XRef {
  const handler = attempt(() => nameAt(dictAt(xref.trailer, 'Encrypt'), 'Filter'));
  if (handler === undefined || handler === 'Standard') return xref;
  throw new PdfxError(
    'PASSWORD_REQUIRED',
    'The PDF is locked with a certificate or a rights-management service, not with a password. Save an unlocked copy first.',
  );
}

/** One password may be given for a whole batch, in which some files need none. */
function parseWithoutPassword(bytes: Uint8Array, options: OpenOptions, repair: boolean): XRef {
  try {
    return parseXref(bytes, options, repair);
  } catch {
    throw new PdfxError('PASSWORD_INCORRECT', 'The password is wrong.');
  }
}

/** Finds the objects by searching the whole file, and the pages without their tree if need be. */
export function repairFile(bytes: Uint8Array, options: OpenOptions, cMaps: NamedCMaps): PdfFile {
  const xref = parseXref(bytes, options, true);
  indexObjectStreams(xref);
  let pages = walkPageTree(xref);
  if (pages.length === 0 || pages.includes(undefined)) {
    const found = scavengePages(xref);
    pages = walkPageTree(xref);
    if (found.length > pages.filter(Boolean).length) pages = found;
  }
  if (!pages.some(Boolean)) throw new PdfxError('DAMAGED_PDF', 'The PDF is damaged: no page of it can be found.');
  return new PdfFile(xref, pages, true, cMaps);
}

export function openFile(bytes: Uint8Array, options: OpenOptions, cMaps: NamedCMaps): PdfFile {
  const xref = parseXref(bytes, options, false);
  const pages = walkPageTree(xref);
  if (pages.length === 0 || pages.includes(undefined) || endsInUpdate(bytes)) return repairFile(bytes, options, cMaps);
  return new PdfFile(xref, pages, false, cMaps);
}
