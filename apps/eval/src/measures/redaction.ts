import { fMeasure, type Measure, sharedCount } from './scores.ts';
import { wordsOf } from './text.ts';

/** The words of a line that must go, and those that must stay. */
interface LineAnswer {
  remove: string[];
  keep: string[];
}

/** A leak weighs more than a lost word, so the score is F2. `counts` picks the lines, by index. */
export function scoreRedaction(counts: (line: number) => boolean = () => true): Measure {
  return (answer, redacted) => {
    if (!redacted.trim()) return { figures: { score: 0, recall: 0, precision: 0 } };
    const lines = redacted.split('\n');
    const faults: string[] = [];
    let [personal, leaked, lost] = [0, 0, 0];
    for (const [i, line] of (JSON.parse(answer) as LineAnswer[]).entries()) {
      if (!counts(i)) continue;
      const left = wordsOf((lines[i] ?? '').replace(/\[[A-Z_]+\w*\]/g, ' '));
      const [remove, keep] = [wordsOf(line.remove.join(' ')), wordsOf(line.keep.join(' '))];
      const kept = sharedCount(keep, left);
      const survivors = sharedCount([...keep, ...remove], left);
      personal += remove.length;
      leaked += survivors - kept;
      lost += keep.length - kept;
      if (survivors > kept || kept < keep.length)
        faults.push(`line ${i + 1}: ${survivors - kept} words leaked, ${keep.length - kept} lost`);
    }
    const removed = personal - leaked;
    const [recall, precision] = [personal ? removed / personal : 1, removed / (removed + lost) || 0];
    return { figures: { score: fMeasure(precision, recall, 2), recall, precision }, faults };
  };
}
