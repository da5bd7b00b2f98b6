import type { Outline, TextRange } from '@pdfx/core';
import type { Vocabulary } from '@pdfx/languages';
import type { Node, NodeAt } from '../clauses/model.ts';
import { type Line, rangeOf } from '../lines.ts';
import { type ScheduleTitle, scheduleKey } from '../schedules.ts';
import { findMentions, type Item, type Mention } from './mentions.ts';
import { Targets, type Zone } from './targets.ts';

type Reference = Outline['references'][number];

export interface Referable {
  nodes: readonly Node[];
  nodeAt: NodeAt;
  schedules: readonly ScheduleTitle[];
  /** The index in the outline of the first of these schedules. */
  firstSchedule: number;
  /** Whether the word at a place opens a label, a title or an entry of the contents, and so refers to nothing. */
  isLabel(place: TextRange): boolean;
}

/** A number this far above twice the last clause's is no slip: it belongs to a statute. */
const FOREIGN_MARGIN = 30;

/** "Sections 3-5" is a range, unless the document has an article 3-5. */
function splitRange(item: Item): Item[] {
  const [first = '', last = '', ...more] = item.number.split('-');
  if (more.length > 0 || !(Number(first) < Number(last)) || item.end - item.start !== item.number.length) return [item];
  return [
    { ...item, number: first, end: item.start + first.length },
    { ...item, number: last, start: item.end - last.length },
  ];
}

/** Cross-references to clauses and schedules of this document, each with its target or flagged as having none. */
export function findReferences(lines: readonly Line[], referable: Referable, vocabulary: Vocabulary): Reference[] {
  const { nodes, nodeAt, schedules, firstSchedule, isLabel } = referable;
  const targets = new Targets(nodes);
  const scheduleIndexes = new Map(schedules.map(({ key }, place) => [key, firstSchedule + place] as const).reverse());
  const scheduleWords = new Set(vocabulary.words('scheduleWords').map((word) => scheduleKey(word, '')));
  /** Numbers that were given as another document's. A later "such Section 306" means the same. */
  const outside = new Set<string>();

  const placeOf = (line: Line, mention: Mention, { start, end }: Item): TextRange =>
    rangeOf(line, line.start + (start === mention.items[0]!.start ? mention.start : start), line.start + end);

  function toSchedules(line: Line, mention: Mention): Reference[] {
    return mention.items
      .filter(({ number }) => number !== '')
      .map((item) => {
        const text = placeOf(line, mention, item);
        const schedule = scheduleIndexes.get(scheduleKey(mention.word, item.number + item.brackets));
        return { text, clause: nodeAt(text)?.clause.id, schedule, resolved: schedule !== undefined };
      })
      .filter(({ resolved }) => resolved || !mention.isNearStatute);
  }

  function toClauses(line: Line, mention: Mention, zone: Zone): Reference[] {
    const from = nodeAt(placeOf(line, mention, mention.items[0]!));
    const named = mention.schedule === undefined ? undefined : (scheduleIndexes.get(mention.schedule) ?? -1);
    const zones = named === undefined ? [zone, undefined] : [named];
    const items = mention.items.flatMap((item) =>
      item.number.includes('-') && !targets.resolve(item, from, zones) ? splitRange(item) : item,
    );
    return items.flatMap((item) => {
      const target = targets.resolve(item, from, zones)?.clause;
      const isForeign =
        mention.isNearStatute ||
        outside.has(item.number) ||
        Number(/\d+/.exec(item.number)) > 2 * targets.highest + FOREIGN_MARGIN;
      if (!target && (isForeign || item.isElided || item.number === '' || nodes.length === 0)) return [];
      const schedule = target ? target.schedule : named === -1 ? undefined : named;
      return {
        text: placeOf(line, mention, item),
        clause: from?.clause.id,
        target: target?.id,
        schedule,
        resolved: target !== undefined,
      };
    });
  }

  const references: Reference[] = [];
  let started = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (index === schedules[started]?.from) started++;
    if (!line.opens || line.source.kind === 'contents' || line.source.kind === 'footnote') continue;
    for (const mention of findMentions(line.source.text.slice(line.start, line.paragraphEnd), vocabulary)) {
      if (isLabel(placeOf(line, mention, mention.items[0]!))) continue;
      if (mention.isOutside) for (const { number } of mention.items) outside.add(number);
      else if (scheduleWords.has(scheduleKey(mention.word, ''))) references.push(...toSchedules(line, mention));
      else references.push(...toClauses(line, mention, started > 0 ? firstSchedule + started - 1 : undefined));
    }
  }
  return references;
}
