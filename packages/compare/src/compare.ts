import { type Change, type Comparison, PdfxError } from '@pdfx/core';
import { faultOfLanguages, vocabularyOf } from '@pdfx/languages';
import type { StructureOptions } from '@pdfx/structure';
import { align } from './align/align.ts';
import { type Group, groupsInPlace } from './align/groups.ts';
import { isLone, movedGroups, withChildren } from './align/subtrees.ts';
import { type Context, editsOf } from './edits/edits.ts';
import { Side } from './edits/side.ts';
import type { Unit } from './read/unit.ts';
import { readVersion, type Version } from './read/version.ts';
import { equalityOf } from './renumbering.ts';

const isFootnote = ({ blocks, ranges }: Unit): boolean => blocks[ranges[0]!.block]!.kind === 'footnote';

function kindInPlace({ before, after }: Group): Change['kind'] {
  if (before.length === 0) return 'added';
  return after.length === 0 ? 'removed' : 'changed';
}

function changeOf(group: Group, hasMoved: boolean, context: Context, options?: StructureOptions): Change[] {
  const [before, after] = [new Side(group.before), new Side(group.after)];
  const edits = editsOf(before, after, context);
  // A footnote has no place of its own, and one version may not know it for one.
  const showsMove = hasMoved && before.tokens.length > 0 && ![group.before[0]!, group.after[0]!].some(isFootnote);
  if (edits.length === 0 && !showsMove) return [];
  const kind = showsMove ? 'moved' : kindInPlace(group);
  const change: Change = { kind, before: before.passage(options), after: after.passage(options), edits };
  return [!showsMove && edits.every(({ doubtful }) => doubtful) ? { ...change, doubtful: true } : change];
}

/** The groups in place with each moved one where the later version has it. */
function inLaterOrder(inPlace: readonly Group[], moved: readonly Group[]): Group[] {
  let place = -1;
  const placed = inPlace.map((group): [number, Group] => {
    place = group.after[0]?.index ?? place;
    return [place, group];
  });
  const arrived = moved.map((group): [number, Group] => [group.after[0]!.index, group]);
  return [...placed, ...arrived].sort(([a], [b]) => a - b).map(([, group]) => group);
}

/** What changed between two versions of a document. Each is a plain text, or a result of `extract` or `detectStructure`. */
export function compare(before: Version, after: Version, options?: StructureOptions): Comparison {
  const fault = faultOfLanguages(options?.languages ?? []);
  if (fault) throw new PdfxError('INVALID_OPTIONS', fault);
  const vocabulary = vocabularyOf(options?.languages);
  const readings = [readVersion(before, vocabulary, options), readVersion(after, vocabulary, options)] as const;
  const [{ units: earlier }, { units: later }] = readings;

  const alignment = align(earlier, later);
  const areEqual = equalityOf([...alignment.kept, ...alignment.moved]);
  const isSame = ({ tokens }: Unit, other: Unit): boolean =>
    tokens.length === other.tokens.length && tokens.every((token, index) => areEqual(token, other.tokens[index]!));
  const groups = groupsInPlace(earlier, later, alignment, isSame);

  const lone = new Set(groups.filter(isLone).flatMap((group) => [...group.before, ...group.after]));
  const moved = new Set(movedGroups(alignment.moved, earlier, later, (unit) => lone.has(unit)));
  const carried = new Set([...moved].flatMap((group) => [...group.before, ...group.after]));
  const isUnchanged = (group: Group): boolean =>
    group.before.length === 1 && group.after.length === 1 && isSame(group.before[0]!, group.after[0]!);
  const inPlace = withChildren(groups.filter((group) => !carried.has((group.before[0] ?? group.after[0])!)));
  const context = { areEqual, before: readings[0], after: readings[1] };
  const changes = inLaterOrder(inPlace, [...moved])
    .filter((group) => moved.has(group) || !isUnchanged(group))
    .flatMap((group) => changeOf(group, moved.has(group), context, options));

  const warnings = (['before', 'after'] as const).flatMap((version, index) =>
    readings[index]!.warnings.map((warning) => ({ ...warning, version })),
  );
  return warnings.length > 0 ? { changes, warnings } : { changes };
}
