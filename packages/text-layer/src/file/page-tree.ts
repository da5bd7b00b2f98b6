import { attempt } from '../allowance.ts';
import { asDict, type Dict, nameAt, numberAt, type XRef } from '../pdfjs/objects.ts';
import { allObjects } from '../pdfjs/xref.ts';

/** In order. A page that the tree names but the file has lost is `undefined`, so that the others keep their numbers. */
export type Pages = (Dict | undefined)[];

/** Counts are not trusted, and no branch is entered twice. */
export function walkPageTree(xref: XRef): Pages {
  const pages: Pages = [];
  const entered = new Set<unknown>();
  const waiting = xref.root ? [xref.root.getRaw('Pages')] : [];
  while (waiting.length > 0) {
    const entry = waiting.pop();
    const node = attempt(() => asDict(xref.fetchIfRef(entry)));
    const kids = attempt(() => node?.get('Kids'));
    if (!Array.isArray(kids)) pages.push(node && attempt(() => isPage(node)) ? node : undefined);
    else if (!entered.has(kids)) {
      entered.add(kids);
      for (let index = kids.length - 1; index >= 0; index--) waiting.push(kids[index]);
    }
  }
  return pages;
}

const isPage = (node: Dict): boolean => nameAt(node, 'Type') === 'Page' || node.has('Contents') || node.has('MediaBox');

/** For a file that has lost its tree: every page object, in the order of their numbers. A linearised file numbers its first page last. */
export function scavengePages(xref: XRef): Dict[] {
  const pages: Dict[] = [];
  let firstPage: number | undefined;
  for (const [number, object] of allObjects(xref)) {
    const dict = asDict(object);
    if (dict?.has('Linearized')) firstPage = attempt(() => numberAt(dict, 'O'));
    const type = attempt(() => nameAt(dict, 'Type'));
    if (type === 'Page') pages.splice(number === firstPage ? 0 : pages.length, 0, dict!);
    else if (type === 'Catalog') xref.root ??= dict;
  }
  return pages;
}
