import type { Node } from '../clauses/model.ts';
import { pathKey } from '../query/paths.ts';
import type { Zone } from '../zones.ts';
import type { Item } from './mentions.ts';

/** Clauses with one path that are told apart. */
const MAX_NAMESAKES = 20;
/** Characters of a clause's first paragraph that are searched for an item. */
const MAX_SEARCHED_LENGTH = 5000;

const rootOf = (node: Node): Node => (node.parent ? rootOf(node.parent) : node);

/** The clauses of a document, by path. */
export class Targets {
  readonly #byPath = new Map<string, Node[]>();
  /** The highest number of a top clause. */
  readonly highest: number;

  constructor(nodes: readonly Node[]) {
    this.highest = nodes.reduce((most, { clause }) => Math.max(most, Number.parseInt(clause.path, 10) || 0), 0);
    for (const node of nodes) {
      const key = `${node.zone.from} ${pathKey(node.clause.path)}`;
      // Where no 4 is printed above 4.1, "Section 4" leads there.
      if (!node.parent && node.reading.depth > 1) {
        const head = key.slice(0, key.indexOf('.'));
        if (!this.#byPath.has(head)) this.#byPath.set(head, [node]);
      }
      const namesakes = this.#byPath.get(key);
      if (!namesakes) this.#byPath.set(key, [node]);
      else if (namesakes.length < MAX_NAMESAKES) namesakes.push(node);
    }
  }

  /** The clause that an item points to, seen from the clause `from`, in the first of `zones` that has it. */
  resolve({ number, brackets }: Item, from: Node | undefined, zones: readonly Zone[]): Node | undefined {
    if (!number) return this.#near(brackets, from);
    const root = from && rootOf(from);
    const sibling = root && this.#holder(root.zone, `${root.clause.path}(${number})`, brackets, from);
    if (sibling && root.candidate.marker.role === 'part' && zones[0] === root.zone) return sibling;
    for (const zone of zones) {
      const found = this.#holder(zone, number, brackets, from);
      if (found) return found;
    }
    // "Paragraph B" is the nearest one, as "paragraph (b)" is.
    if (/^[A-Z]$/.test(number)) return this.#near(`(${number})${brackets}`, from);
    // Where sections are numbered afresh in each article, "Section 2" is that of the same article.
    return sibling?.candidate.marker.word ? sibling : undefined;
  }

  /** Of several clauses with one path, that in the same run of numbers is meant, or else the last. */
  #find(zone: Zone, path: string, from: Node | undefined): Node | undefined {
    const namesakes = this.#byPath.get(`${zone.from} ${pathKey(path)}`);
    return namesakes?.find((node) => node.run === from?.run) ?? namesakes?.at(-1);
  }

  /** "Paragraph (b)" is the nearest one. */
  #near(brackets: string, from: Node | undefined): Node | undefined {
    return from && (this.#find(from.zone, from.clause.path + brackets, from) ?? this.#near(brackets, from.parent));
  }

  /** An item inside a sentence is no clause, so the clause whose text has it is the target. */
  #holder(zone: Zone, number: string, brackets: string, from: Node | undefined): Node | undefined {
    const found = this.#find(zone, number + brackets, from);
    // "4.2a" is 4.2(a), where no clause was inserted under that number.
    if (!found && /\d[a-z]$/.test(number))
      return this.#holder(zone, number.slice(0, -1), `(${number.at(-1)})${brackets}`, from);
    if (found || !brackets) return found;
    const holder = this.#holder(zone, number, brackets.slice(0, brackets.lastIndexOf('(')).trimEnd(), from);
    const paragraph = holder?.candidate.marker.line.source.text.slice(0, MAX_SEARCHED_LENGTH);
    return holder?.children.length === 0 || paragraph?.includes(brackets.slice(brackets.lastIndexOf('(')))
      ? holder
      : undefined;
  }
}
