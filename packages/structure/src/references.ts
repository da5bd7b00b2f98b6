import type { Outline, TextRange } from '@pdfx/core';
import { DASH, DIGIT, fold, isLower, LETTER, matchAt, skip } from './characters.ts';
import type { Node } from './clauses/tree.ts';
import { readInsertion, readNamedNumeral } from './labels/numerals.ts';
import { type Vocabulary, WORD_START } from './languages/vocabulary.ts';
import { type Line, rangeOf } from './lines.ts';
import { pathKey } from './query/paths.ts';
import { type ScheduleTitle, scheduleKey } from './schedules.ts';
import type { NodeAt } from './terms/definitions.ts';

/** What references can point to, and where they stand. */
export interface Targets {
  nodes: readonly Node[];
  nodeAt: NodeAt;
  schedules: readonly ScheduleTitle[];
  /** The index in the outline of the first of these schedules. */
  firstSchedule: number;
  /** Whether a word at this place is a label or a title, which is no reference. */
  isLabel(index: number, at: number): boolean;
}

/** One number of a reference: "5.2(a)", or the "(b)" that follows it. */
interface Item {
  start: number;
  end: number;
  number: string;
  brackets: string;
}

/** Numbers in one list that are followed up. */
const MAX_ITEMS = 40;
const BRACKETS = new RegExp(
  `(?:\\((?:[${LETTER}]{1,5}|[${DIGIT}]{1,2})\\)| \\((?:[a-z]|[ivx]{2,4}|[\\u0621-\\u064a])\\)){0,6}`,
  'y',
);
const WRAPPED = new RegExp(`["“] ?|[(] ?(?=[${DIGIT}])`, 'y');
const UNWRAPPED = /[.,]?["”]| ?\)/y;
/** A caption that is repeated after the number. */
const ASIDE = /(?: ?\[[^\]]{1,80}\]| \([A-Z“"][^()]{3,80}\))?/y;

const compile = (vocabulary: Vocabulary) => {
  const words = vocabulary.any('clauseWords', 'referenceWords', 'scheduleWords');
  const joint = vocabulary.any('conjunctions', 'rangeWords');
  return {
    // Arabic joins "and", "by" and "so" to the next word.
    word: new RegExp(`(?:${WORD_START}|(?<=[وبف]))(${words}) ?(?:${vocabulary.any('numberSigns')} ?)?`, 'gi'),
    joint: new RegExp(`[,،]? ${joint} ?|[,،] ?| ?[${DASH}] ?| و`, 'iy'),
    further: new RegExp(`[,،]? (?:${joint} )?${words} ?`, 'iy'),
    of: new RegExp(`,? ${vocabulary.any('ofWords')} ?`, 'iy'),
    self: new RegExp(vocabulary.any('selfWords'), 'iy'),
    schedule: new RegExp(`(?:l['’])?(${vocabulary.any('scheduleWords')}) ?`, 'iy'),
    named: new RegExp(
      `(?:(?:the|said|such|that certain|la|le|l['’]) ?)?(?:[A-Z\\d]|${vocabulary.any('outsideWords')})`,
      'y',
    ),
    outsideAfter: new RegExp(`,? ${vocabulary.any('outsideMarks')}`, 'iy'),
    outsideBefore: new RegExp(`${WORD_START}${vocabulary.any('outsideWords')},? $`, 'i'),
  };
};

function itemAt(text: string, at: number, vocabulary: Vocabulary): Item | undefined {
  const inside = skip(WRAPPED, text, at);
  const numeral = readNamedNumeral(text, inside, vocabulary);
  // A lower-case letter or number word is more often a word: "this section a party", "the clause one".
  const isWord = numeral && isLower(text[inside]!) && !(numeral.spelled && text.startsWith('prem', inside));
  let end = at;
  if (numeral && !isWord) {
    end = readInsertion(text, inside > at ? skip(UNWRAPPED, text, numeral.end) : numeral.end, numeral, vocabulary);
    end = skip(/-\d{1,2}|\d/y, text, end);
  }
  const number =
    end > at ? numeral!.readings[0]!.text + (/^-?\d+$/.exec(text.slice(numeral!.end, end))?.[0] ?? '') : '';
  const brackets = matchAt(BRACKETS, text, end)![0];
  return number || brackets ? { start: at, end: end + brackets.length, number, brackets } : undefined;
}

/** "5.1, 5.2(a) and (b)", "3 to 7". */
function itemsAt(text: string, at: number, vocabulary: Vocabulary): Item[] {
  const { joint } = vocabulary.compiled(compile);
  const kindOf = ({ start, number }: Item): string =>
    /[\d٠-٩(]/.test(text[start]!) ? `${number.includes('.')}` : 'letter';
  const items: Item[] = [];
  for (let item = itemAt(text, at, vocabulary); item && items.length < MAX_ITEMS; ) {
    items.push(item);
    const before: Item = item;
    const after = skip(ASIDE, text, item.end);
    const start = skip(joint, text, after);
    item = start > after ? itemAt(text, start, vocabulary) : undefined;
    if (!item) break;
    if (!item.number) {
      // "Section 5(a) and (b)" is a list; in "Section 5, and (b) the fees" an enumeration goes on.
      const last = before.brackets.lastIndexOf('(');
      const isSibling =
        last >= 0 &&
        /\d/.test(item.brackets) === /\d/.test(before.brackets.slice(last)) &&
        /[ivx]{2}/.test(item.brackets) >= /[ivx]{2}/.test(before.brackets.slice(last));
      item = isSibling
        ? { ...item, number: before.number, brackets: before.brackets.slice(0, last) + item.brackets }
        : undefined;
    } else if (
      kindOf(item) !== kindOf(items[0]!) &&
      ((!item.number.includes('.') && /^ ?(?:%|[a-z]{3,}s\b|\()/.test(text.slice(item.end, item.end + 12))) ||
        kindOf(item) === 'letter' ||
        kindOf(items[0]!) === 'letter')
    )
      item = undefined;
  }
  return items;
}

/** Where a reference looks: in a named schedule, in another document, or in this one. */
function scopeOf(
  text: string,
  start: number,
  end: number,
  vocabulary: Vocabulary,
): { schedule: string } | 'outside' | 'here' {
  const { of, self, schedule, named, further, outsideAfter, outsideBefore } = vocabulary.compiled(compile);
  if (outsideBefore.test(text.slice(Math.max(0, start - 16), start))) return 'outside';
  let at = skip(ASIDE, text, end);
  // In "Section 5 and Section 6 of the Act", the last words tell for both.
  for (let count = 0; count < 4 && matchAt(further, text, at); count++) {
    at = itemsAt(text, further.lastIndex, vocabulary).at(-1)?.end ?? at;
  }
  if (matchAt(outsideAfter, text, at)) return 'outside';
  if (!matchAt(of, text, at)) return 'here';
  const isPossessive = vocabulary.has('ofWords', text.slice(at, of.lastIndex).replace(',', '').trim());
  at = of.lastIndex;
  if (matchAt(self, text, at)) return 'here';
  const word = matchAt(schedule, text, at);
  const item = word && itemAt(text, schedule.lastIndex, vocabulary);
  if (item) return { schedule: scheduleKey(word[1]!, item.number + item.brackets) };
  return isPossessive && matchAt(named, text, at) && !matchAt(further, text, at - 1) ? 'outside' : 'here';
}

function resolver({
  nodes,
}: Targets): (item: Item, from: Node | undefined, zones: (number | undefined)[]) => Node | undefined {
  const byPath = new Map<string, Node[]>();
  for (const node of nodes) {
    const key = `${node.clause.schedule} ${pathKey(node.clause.path)}`;
    if (byPath.has(key)) byPath.get(key)!.push(node);
    else byPath.set(key, [node]);
  }
  const rootOf = (node: Node): Node => (node.parent ? rootOf(node.parent) : node);
  return ({ number, brackets }, from, zones) => {
    const find = (zone: number | undefined, path: string): Node | undefined => {
      const matches = byPath.get(`${zone} ${pathKey(path)}`);
      // Of two clauses with one path, the one in the same run of numbers is meant.
      return matches?.slice(0, 20).find((node) => from && node.run === from.run) ?? matches?.at(-1);
    };
    if (!number) {
      for (let node = from; node; node = node.parent) {
        const found = find(node.clause.schedule, node.clause.path + brackets);
        if (found) return found;
      }
      return undefined;
    }
    for (const zone of zones) {
      // An item inside a sentence is no clause, so the clause that holds it is the target.
      for (let rest = brackets; ; rest = rest.slice(0, rest.lastIndexOf('('))) {
        const found = find(zone, number + rest);
        const lacksItem = found && rest !== brackets && found.children.some((child) => child.clause.path.endsWith(')'));
        if (found) return lacksItem && found.children.length > 1 ? undefined : found;
        if (!rest.includes('(')) break;
      }
    }
    return from && find(from.clause.schedule, `${rootOf(from).clause.path}(${number})${brackets}`);
  };
}

/** Cross-references to clauses and schedules of this document, each with its target or flagged as having none. */
export function findReferences(
  lines: readonly Line[],
  targets: Targets,
  vocabulary: Vocabulary,
): Outline['references'] {
  const { nodes, nodeAt, schedules, firstSchedule, isLabel } = targets;
  const { word } = vocabulary.compiled(compile);
  const resolve = resolver(targets);
  const scheduleIndexes = new Map(schedules.map(({ key }, place) => [key, firstSchedule + place] as const).reverse());
  const scheduleWords = new Set(vocabulary.words('scheduleWords').map((word) => scheduleKey(word, '')));
  const references: Outline['references'] = [];
  let zone = -1;
  for (const [index, line] of lines.entries()) {
    while (index >= (schedules[zone + 1]?.from ?? Infinity)) zone++;
    if (!line.opens || line.source.kind === 'contents' || line.source.kind === 'footnote') continue;
    const text = line.source.text.slice(line.start, line.paragraphEnd);
    for (let match = matchAt(word, text, 0); match; match = word.exec(text)) {
      const items = isLabel(index, line.start + match.index) ? [] : itemsAt(text, word.lastIndex, vocabulary);
      if (items.length === 0) continue;
      word.lastIndex = items.at(-1)!.end;
      const scope = scopeOf(text, match.index, word.lastIndex, vocabulary);
      if (scope === 'outside') continue;
      const isSchedule = scheduleWords.has(scheduleKey(fold(match[1]!), ''));
      for (const item of items) {
        const range: TextRange = rangeOf(
          line,
          line.start + (item === items[0] ? match.index : item.start),
          line.start + item.end,
        );
        const from = nodeAt(range);
        const clause = from?.clause.id;
        if (isSchedule) {
          const schedule = scheduleIndexes.get(scheduleKey(match[1]!, item.number + item.brackets));
          references.push({ text: range, clause, schedule, resolved: schedule !== undefined });
          continue;
        }
        const named = scope === 'here' ? undefined : scheduleIndexes.get(scope.schedule);
        const zones = scope !== 'here' ? [named ?? -1] : zone < 0 ? [undefined] : [firstSchedule + zone, undefined];
        const target = resolve(item, from, zones)?.clause;
        if (target || (item.number && nodes.length > 0)) {
          references.push({
            text: range,
            clause,
            target: target?.id,
            schedule: target?.schedule ?? named,
            resolved: target !== undefined,
          });
        }
      }
    }
  }
  return references;
}
