import type { Outline, OutlineClause, TextRange } from '@pdfx/core';
import { gather } from '@pdfx/core/internal';
import { type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Usage } from '../citations.ts';
import type { Node, NodeAt } from '../clauses/model.ts';
import type { Genre } from '../genre.ts';
import { paragraphText, rangeOf } from '../lines.ts';
import { pathKey } from '../query/paths.ts';
import { type ScheduleTitle, scheduleKey } from '../schedules.ts';
import type { Zone } from '../zones.ts';
import type { Item, PlacedMention } from './mentions.ts';
import { Targets } from './targets.ts';

type Reference = Outline['references'][number];

export interface Referable {
  nodes: readonly Node[];
  nodeAt: NodeAt;
  recitals: readonly OutlineClause[];
  zones: readonly Zone[];
  schedules: readonly ScheduleTitle[];
  /** The index in the outline of the first of these schedules. */
  firstSchedule: number;
  genre: Genre;
  /** Whether the word at a place opens a label, a title or an entry of the contents, and so refers to nothing. */
  isLabel(place: TextRange): boolean;
}

export interface FoundReferences {
  references: Reference[];
  usages: Usage[];
  /** The numbers that lead to no clause, each with the place that names it. */
  dangling: { number: string; place: TextRange; zone: Zone }[];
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

const placeOf = ({ line, start, items }: PlacedMention, item: Item): TextRange =>
  rangeOf(line, line.start + (item.start === items[0]!.start ? start : item.start), line.start + item.end);

/** Characters of a paragraph in which it says that it amends. */
const CUE_LENGTH = 600;

const compile = (vocabulary: Vocabulary): RegExp => new RegExp(`${WORD_START}${vocabulary.any('amendingCues')}`, 'i');

/** Whether the kind of document tells that a mention is of another one. */
function isElsewhere(
  { word, line, isOwn, isTied, schedule }: PlacedMention,
  genre: Genre,
  vocabulary: Vocabulary,
): boolean {
  if (genre === 'judgment') return !vocabulary.has('paragraphWords', word);
  if (genre !== 'amendment' || isOwn) return false;
  return (isTied && schedule === undefined) || vocabulary.compiled(compile).test(paragraphText(line, CUE_LENGTH));
}

/** Cross-references to clauses, recitals and schedules of this document, each with its target or flagged as having none. */
export function findReferences(
  mentions: readonly PlacedMention[],
  referable: Referable,
  vocabulary: Vocabulary,
): FoundReferences {
  const { nodes, nodeAt, recitals, zones, schedules, firstSchedule, genre, isLabel } = referable;
  const found: FoundReferences = { references: [], usages: [], dangling: [] };
  const targets = new Targets(nodes);
  const scheduleZones = new Map(
    zones
      .flatMap((zone) => (zone.schedule === undefined ? [] : [[schedules[zone.schedule]!.key, zone] as const]))
      .reverse(),
  );
  const recitalIds = new Map(recitals.map(({ path, id }) => [pathKey(path), id] as const).reverse());
  const scheduleWords = new Set(vocabulary.words('scheduleWords').map((word) => scheduleKey(word, '')));
  /** Numbers that were given as another document's. A later "such Section 306" means the same. */
  const outside = new Set<string>();

  const add = (
    mention: PlacedMention,
    item: Item,
    target: string | undefined,
    zone: Zone | undefined,
    resolved: boolean,
  ): void => {
    const text = placeOf(mention, item);
    const schedule = zone?.schedule === undefined ? undefined : firstSchedule + zone.schedule;
    found.references.push({ text, clause: nodeAt(text)?.clause.id, target, schedule, resolved });
  };

  function toSchedules(mention: PlacedMention, isForeign: boolean): void {
    for (const item of mention.items.filter(({ number }) => number !== '')) {
      const zone = scheduleZones.get(scheduleKey(mention.word, item.number + item.brackets));
      if (zone || !(isForeign || mention.isNearStatute)) add(mention, item, undefined, zone, zone !== undefined);
    }
  }

  function toRecitals(mention: PlacedMention): void {
    for (const item of mention.items) {
      const target = recitalIds.get(pathKey(item.number + item.brackets));
      if (target) add(mention, item, target, undefined, true);
    }
  }

  /** `around` are the zone that the mention stands in, and then the body that this zone belongs to. */
  function toClauses(mention: PlacedMention, around: readonly Zone[]): void {
    const from = nodeAt(placeOf(mention, mention.items[0]!));
    const named = mention.schedule === undefined ? undefined : scheduleZones.get(mention.schedule);
    const searched = mention.schedule === undefined ? around : named ? [named] : [];
    const items = gather(mention.items, (item) =>
      item.number.includes('-') && !targets.resolve(item, from, searched) ? splitRange(item) : item,
    );
    for (const item of items) {
      const target = targets.resolve(item, from, searched);
      const isForeign =
        mention.isNearStatute ||
        genre === 'amendment' ||
        outside.has(item.number) ||
        Number(/\d+/.exec(item.number)) > 2 * targets.highest + FOREIGN_MARGIN;
      if (!target && (isForeign || item.isElided || item.number === '' || nodes.length === 0)) continue;
      add(mention, item, target?.clause.id, target?.zone ?? named, target !== undefined);
      if (target && item.number) found.usages.push({ word: mention.word, target });
      if (!target && mention.schedule === undefined)
        found.dangling.push({ number: item.number, place: placeOf(mention, item), zone: around[0]! });
    }
  }

  let place = 0;
  let body = zones[0]!;
  for (const mention of mentions) {
    while (mention.index >= zones[place]!.to) if (zones[++place]!.schedule === undefined) body = zones[place]!;
    if (isLabel(placeOf(mention, mention.items[0]!))) continue;
    const isForeign = isElsewhere(mention, genre, vocabulary);
    if (mention.isOutside) for (const { number } of mention.items) outside.add(number);
    else if (scheduleWords.has(scheduleKey(mention.word, ''))) toSchedules(mention, isForeign);
    else if (vocabulary.has('recitalWords', mention.word)) toRecitals(mention);
    else if (!isForeign) toClauses(mention, [zones[place]!, body, zones[0]!]);
  }
  return found;
}
