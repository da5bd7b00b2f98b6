import { countsOn, isFirstNumber, isNumbered, type Marker } from './markers.ts';

/** Of the divisions that hold numbered clauses, the share in which the numbers must start again. */
const MIN_RESTART_SHARE = 0.75;

/** The kind of a label that can head a part: a division's word, or a bare capital numeral or letter. */
function kindOf({ role, word, marks, readings, line, start }: Marker): string | undefined {
  if (!line.opens || start > line.start || readings[0]?.depth !== 1) return undefined;
  if (role === 'division') return word;
  const isCapital = readings.some(({ series }) => series === 'I' || series === 'A0');
  return word === '' && marks !== '()' && isCapital ? `bare ${marks}` : undefined;
}

/** The labels of each kind that count on from a first one. Bare ones must come before every clause. */
function runsOf(markers: readonly Marker[]): Marker[][] {
  const runs = new Map<string, Marker[]>();
  let hasClauses = false;
  for (const marker of markers) {
    hasClauses ||= isNumbered(marker) && marker.line.opens && (marker.word !== '' || marker.readings[0]!.depth > 1);
    const kind = kindOf(marker);
    const run = kind === undefined ? undefined : runs.get(kind);
    if (run && countsOn(run.at(-1)!, marker)) run.push(marker);
    else if (kind && !run && (marker.word || !hasClauses)) runs.set(kind, [marker]);
  }
  return [...runs.values()];
}

function startsAgain(run: readonly Marker[], markers: readonly Marker[]): boolean {
  const heads = new Set(run);
  const labels = markers.filter((marker) => heads.has(marker) || (marker.role === 'clause' && marker.line.opens));
  // Under named articles, other labels are their paragraphs.
  const isNamed = labels.some((marker) => !heads.has(marker) && marker.word !== '');
  const counted = isNamed ? labels.filter((marker) => heads.has(marker) || marker.word !== '') : labels;
  const firsts = counted.filter((marker, place) => !heads.has(marker) && heads.has(counted[place - 1]!));
  const restarts = firsts.filter((marker) => isNumbered(marker) && isFirstNumber(marker)).length;
  return restarts > 1 && restarts >= firsts.length * MIN_RESTART_SHARE;
}

/** Marks the divisions in which the clauses' numbers start again. `markers` are those of one zone. */
export function settleParts(markers: readonly Marker[]): void {
  const runs = runsOf(markers).filter((run) => run.length > 1 && startsAgain(run, markers));
  for (const marker of runs.sort((a, b) => b.length - a.length)[0] ?? []) {
    marker.role = 'part';
  }
}
