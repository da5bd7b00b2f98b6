import type { FormField, Limits } from '@pdfx/core';
import { allowance, attempt } from '../allowance.ts';
import type { PdfFile } from '../file/pdf-file.ts';
import { frameOf } from '../page/frame.ts';
import {
  type Dict,
  dictAt,
  holderOf,
  lineageOf,
  listAt,
  nameAt,
  numberAt,
  textAt,
  textOfValue,
} from '../pdfjs/objects.ts';
import { plainTextOf } from '../pdfjs/rich-text.ts';
import { annotationsOf, blottedBoxes, overlapsAny } from './annotation.ts';

export const MULTILINE: number = 1 << 12;
const PASSWORD = 1 << 13;
const RADIO = 1 << 15;
const PUSH_BUTTON = 1 << 16;
export const COMB: number = 1 << 24;

export interface Field {
  /** `other` has no value that a reader sees: a push button or a password. */
  kind: 'text' | 'tick' | 'signature' | 'other';
  /** For a tick, the name of its state; empty when it is not ticked. */
  value: string;
  flags: number;
}

/** A list shows other words than it stores when its options are pairs. */
function shownValues(widget: Dict): string[] {
  const pairs = listAt(holderOf(widget, 'Opt'), 'Opt').filter(Array.isArray);
  return listAt(holderOf(widget, 'V'), 'V').map((value) =>
    textOfValue(pairs.find(([stored]) => stored === value)?.[1] ?? value),
  );
}

function tickState(widget: Dict, flags: number): string {
  const [value = 'Off'] = shownValues(widget);
  // The buttons of a group share one value, which names the appearance of the one that is on.
  const isOwn = (flags & RADIO) === 0 || dictAt(dictAt(widget, 'AP'), 'N')?.has(value);
  const state = nameAt(widget, 'AS') ?? (isOwn ? value : 'Off');
  return state === 'Off' ? '' : state;
}

export function fieldOf(widget: Dict): Field {
  const type = nameAt(holderOf(widget, 'FT'), 'FT');
  const flags = numberAt(holderOf(widget, 'Ff'), 'Ff') ?? 0;
  if (type === 'Sig') return { kind: 'signature', value: '', flags };
  if ((flags & (type === 'Btn' ? PUSH_BUTTON : PASSWORD)) !== 0) return { kind: 'other', value: '', flags };
  if (type === 'Btn') return { kind: 'tick', value: tickState(widget, flags), flags };
  const value = shownValues(widget).join(', ') || plainTextOf(textOfValue(holderOf(widget, 'RV')?.get('RV')));
  return { kind: 'text', value: value.replace(/\r\n?/g, '\n').trim(), flags };
}

const nameOf = (widget: Dict): string =>
  lineageOf(widget)
    .flatMap((node) => textAt(node, 'T') ?? [])
    .reverse()
    .join('.');

function fieldsOfPage(file: PdfFile, page: Dict, pageNum: number): FormField[] {
  const { ctm } = frameOf(page);
  const annotations = annotationsOf(file, page, ctm);
  const blotted = annotations.flatMap((annotation) => blottedBoxes(annotation, ctm));
  return annotations.flatMap(({ kind, dict, box }) => {
    const field = kind === 'Widget' && !overlapsAny(box, blotted) ? attempt(() => fieldOf(dict)) : undefined;
    if (field?.kind !== 'text' && field?.kind !== 'tick') return [];
    return [{ name: nameOf(dict), value: field.value || (field.kind === 'tick' ? 'Off' : ''), page: pageNum }];
  });
}

/** The fields that a reader sees, each once. A box that is not ticked has the value `Off`. */
export function readFormFields(file: PdfFile, limits: Limits): FormField[] {
  if (!file.xref.root?.has('AcroForm')) return [];
  const fields = new Map<string, FormField>();
  for (const [index, page] of file.pages.entries()) {
    allowance.renew(limits);
    for (const field of page?.has('Annots') ? fieldsOfPage(file, page, index + 1) : [])
      if ((fields.get(field.name)?.value ?? 'Off') === 'Off') fields.set(field.name, field);
  }
  return [...fields.values()];
}
