import type { Tag } from '@pdfx/core';
import { allowance, attempt } from '../allowance.ts';
import { asDict, type Dict, dictAt, listAt, NumberTree, nameAt, numberAt, type XRef } from '../pdfjs/objects.ts';

/** These lie within a block and say nothing of it. */
const INLINE_ROLES = new Set([
  'Span',
  'Link',
  'Reference',
  'Quote',
  'Em',
  'Strong',
  'Sub',
  'Annot',
  'NonStruct',
  'BibEntry',
]);
/** A paragraph in one of these takes its role. */
const CONTAINER_ROLES = new Set(['TD', 'TH', 'LI', 'Note', 'Caption', 'TOCI']);
/** From a label or a link up to its list item or cell is never further. */
const MAX_CLIMB = 6;

/** What the tag tree says of a piece of content. */
export interface Element {
  tag: Tag | undefined;
  /** The element, this one or one around it, whose `/ActualText` stands for it. */
  replacedBy: Dict | undefined;
}

const NO_TAGS = (): undefined => undefined;

/** The tag tree, read upwards from the content of one page at a time. */
export class Tags {
  private readonly xref: XRef;

  constructor(xref: XRef) {
    this.xref = xref;
  }

  /** For a page or a form: the element of each marked-content identifier. */
  elementsOf(content: Dict): (mcid: number) => Element | undefined {
    const key = attempt(() => numberAt(content, 'StructParents'));
    const root = key === undefined ? undefined : attempt(() => dictAt(this.xref.root, 'StructTreeRoot'));
    const elements = root && attempt(() => new NumberTree(root.getRaw('ParentTree'), this.xref).get(key!));
    if (!Array.isArray(elements)) return NO_TAGS;
    const roleMap = attempt(() => dictAt(root, 'RoleMap'));
    const tags = new Map<Dict, Tag>();
    return (mcid) =>
      attempt(() => {
        const element = asDict(this.xref.fetchIfRef(elements[mcid]));
        const block = blockOf(element, roleMap);
        if (block && !tags.has(block)) tags.set(block, { role: roleOf(block, roleMap) });
        return { tag: block && tags.get(block), replacedBy: replacingElement(element) };
      });
  }
}

function roleOf(element: Dict, roleMap: Dict | undefined): string {
  const role = nameAt(element, 'S') ?? '';
  return nameAt(roleMap, role) ?? role;
}

/** The element whose role tells most about a piece of text: its heading, cell, list item or paragraph. */
function blockOf(element: Dict | undefined, roleMap: Dict | undefined): Dict | undefined {
  let block: Dict | undefined;
  for (let node = element, climbed = 0; node && climbed < MAX_CLIMB; node = dictAt(node, 'P'), climbed++) {
    const role = roleOf(node, roleMap);
    if (CONTAINER_ROLES.has(role)) return node;
    if (INLINE_ROLES.has(role)) continue;
    if (role !== 'P' && role !== 'Lbl' && role !== 'LBody') return block ?? node;
    block ??= node;
  }
  return block;
}

function pagesOf(element: Dict, depth: number): unknown[] {
  allowance.spendOperators(1);
  const kids = depth < MAX_CLIMB ? listAt(element, 'K').flatMap((kid) => asDict(kid) ?? []) : [];
  return [...(element.has('Pg') ? [element.getRaw('Pg')] : []), ...kids.flatMap((kid) => pagesOf(kid, depth + 1))];
}

/** The outermost with an `/ActualText`. Nothing says which part of that text is on which page, so it must lie on one. */
function replacingElement(element: Dict | undefined): Dict | undefined {
  let found: Dict | undefined;
  for (let node = element, climbed = 0; node && climbed < MAX_CLIMB; node = dictAt(node, 'P'), climbed++)
    if (node.has('ActualText') && new Set(pagesOf(node, 0)).size <= 1) found = node;
  return found;
}
