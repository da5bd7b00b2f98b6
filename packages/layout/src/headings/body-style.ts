import type { Draft } from '../draft.ts';

/** How most of the running text is set. */
export interface BodyStyle {
  size: number;
  bold: boolean;
  font: string;
  color: number;
  /** How much text is set in this size. */
  characters: number;
}

function commonest<T>(drafts: readonly Draft[], keyOf: (draft: Draft) => T): [T, number] {
  const tally = new Map<T, number>();
  for (const draft of drafts) tally.set(keyOf(draft), (tally.get(keyOf(draft)) ?? 0) + draft.text.length);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
}

const toHalfPoint = (draft: Draft): number => Math.round(draft.size! * 2) / 2;

export function bodyStyleOf(drafts: readonly Draft[]): BodyStyle | undefined {
  const running = drafts.filter(({ kind, look }) => look && (kind === 'paragraph' || kind === 'list-item'));
  if (running.length === 0) return undefined;
  const [size, characters] = commonest(running, toHalfPoint);
  const body = running.filter((draft) => toHalfPoint(draft) === size);
  return {
    size: body[0]!.size!,
    characters,
    bold: commonest(body, (draft) => draft.look!.bold)[0],
    font: commonest(body, (draft) => draft.look!.font)[0],
    color: commonest(body, (draft) => draft.look!.color)[0],
  };
}
