import { type Clause, type Reference, rangePage, rangeText, type TextRange } from '@pdfx/core/internal';
import { joinedKey, keyOfText } from './tokens.ts';
import type { Token, Unit } from './unit.ts';

export const schedulePlace = (title: string): string => `schedule ${title}`;

/** "Section" and "(c)" of "Section 5.1(c)", when the target is 5.1: a change to these is no renumbering. */
function restOf(text: string, target: Clause | undefined): string {
  const word = /^\p{L}{3,}(?=\s)/u.exec(text)?.[0] ?? '';
  const key = keyOfText(text.slice(word.length));
  const last = target && /\([^()]+\)$|[^.()]+$/.exec(target.path)?.[0];
  const end = last ? key.lastIndexOf(last) : -1;
  return `${word} ${end < 0 ? '' : key.slice(end + last!.length)}`;
}

/** The count of tokens from `from` on that spell a key, or 0. */
function lengthAt(tokens: readonly Token[], from: number, key: string): number {
  let at = 0;
  for (let index = from; index < tokens.length && key.startsWith(tokens[index]!.key, at); index++) {
    at += tokens[index]!.key.length;
    if (at === key.length) return tokens[index]!.block === tokens[from]!.block ? index + 1 - from : 0;
  }
  return 0;
}

const homeOf = (clause: string | null | undefined, page: number): string => `${clause ?? ''} ${page}`;

/** Makes one token of each reference that has a target. A result lists references by clause and page, in order. */
export function markReferences(units: readonly Unit[], references: readonly Reference[], prefix: string): void {
  const clauses = new Map(units.flatMap(({ clause }) => (clause ? [[clause.id, clause]] : [])));
  const waiting = new Map<string, (Reference & { key: string })[]>();
  for (const reference of references.filter(({ target, schedule }) => target ?? schedule)) {
    const home = homeOf(reference.clause, reference.page);
    if (!waiting.has(home)) waiting.set(home, []);
    waiting.get(home)!.push({ ...reference, key: keyOfText(reference.text) });
  }
  const firstKeys = new Set([...waiting.values()].flat().map(({ key }) => key.slice(0, 1)));
  for (const unit of units) {
    const marked: Token[] = [];
    for (let at = 0; at < unit.tokens.length; ) {
      const token = unit.tokens[at]!;
      const list = firstKeys.has(token.key[0]!) && waiting.get(homeOf(unit.clause?.id, rangePage(unit.blocks, token)));
      const found = list ? list.findIndex(({ key }) => lengthAt(unit.tokens, at, key) > 0) : -1;
      if (!list || found < 0) {
        marked.push(token);
        at++;
        continue;
      }
      const [{ key, target, schedule }] = list.splice(found, 1) as [Reference & { key: string }];
      const parts = unit.tokens.slice(at, at + lengthAt(unit.tokens, at, key));
      const range: TextRange = { block: token.block, start: token.start, end: parts.at(-1)!.end };
      const rest = restOf(rangeText(unit.blocks, range), clauses.get(target ?? ''));
      marked.push({
        ...range,
        key: joinedKey(parts),
        reference: { target: prefix + (target ?? schedulePlace(schedule!)), rest },
      });
      at += parts.length;
    }
    unit.tokens = marked;
  }
}
