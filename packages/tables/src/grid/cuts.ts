import { firstIndex, gather } from '@pdfx/core/internal';
import { runsOf } from '../lists.ts';
import { joinCollinear, type Segment, segmentOver, tracksOf } from '../rulings/segments.ts';

/** A boundary between two rows or two columns. */
export interface Cut {
  at: number;
  /** The parts of it that are drawn. */
  drawn: Segment[];
}

export const isDrawnAt = (cut: Cut, position: number): boolean => segmentOver(cut.drawn, position) !== undefined;

/** The row or column that holds a position. `cuts` are the inner boundaries. */
export const laneAt = (cuts: readonly Cut[], position: number): number => firstIndex(cuts, (cut) => cut.at > position);

/**
 * The cuts that lines make between `from` and `to`. Lines that are nearer than `minLane` to each other or to an end,
 * with none of the sorted `texts` positions between them, bound padding and not a row or a column.
 */
export function drawnCuts(
  segments: readonly Segment[],
  [from, to]: [number, number],
  texts: ArrayLike<number>,
  minLane: number,
): Cut[] {
  const isLane = (a: number, b: number): boolean =>
    b - a >= minLane || (texts[firstIndex(texts, (text) => text > a)] ?? Infinity) < b;
  const tracks = tracksOf(segments).filter((track) => isLane(from, track[0]!.at) && isLane(track[0]!.at, to));
  return runsOf(tracks, (track, _, last) => !isLane(last[0]!.at, track[0]!.at)).map((run) => {
    const { at } = run[run.length >> 1]![0]!;
    return {
      at,
      drawn:
        run.length === 1
          ? run[0]!
          : joinCollinear(
              gather(run, (track) => track),
              at,
            ),
    };
  });
}
