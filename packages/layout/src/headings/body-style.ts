import type { Draft } from '../draft.ts';

/** How most of the running text is set. */
export interface BodyStyle {
  size: number;
  bold: boolean;
  font: string | undefined;
  color: number;
  /** How much text is set in this size. */
  characters: number;
}

/** On a cover or a slide, the commonest type may be the title's. Ordinary text stands in for the body then. */
const ORDINARY: BodyStyle = { size: 11, bold: false, font: undefined, color: 0, characters: 0 };
/** In points: less than `MIN_DISPLAY_BODY` characters of type above this size are a title. */
const DISPLAY_SIZE = 13.5;
const MIN_DISPLAY_BODY = 250;

function commonest<T>(drafts: readonly Draft[], keyOf: (draft: Draft) => T): [T, number] {
  const tally = new Map<T, number>();
  let best: [T, number] = [keyOf(drafts[0]!), 0];
  // Neighbours mostly agree, so each run is added up before the tally is touched.
  for (let index = 0; index < drafts.length; ) {
    const key = keyOf(drafts[index]!);
    let characters = tally.get(key) ?? 0;
    do characters += drafts[index++]!.text.length;
    while (index < drafts.length && keyOf(drafts[index]!) === key);
    tally.set(key, characters);
    if (characters > best[1]) best = [key, characters];
  }
  return best;
}

const toHalfPoint = (draft: Draft): number => Math.round(draft.size! * 2) / 2;

export function bodyStyleOf(drafts: readonly Draft[]): BodyStyle {
  const running = drafts.filter(
    ({ kind, look }) => look && (kind === 'paragraph' || kind === 'list-item' || kind === 'contents'),
  );
  if (running.length === 0) return ORDINARY;
  const [size, characters] = commonest(running, toHalfPoint);
  const body = running.filter((draft) => toHalfPoint(draft) === size);
  const isDisplay = size > DISPLAY_SIZE || body.every((draft) => draft.look!.bold);
  if (isDisplay && characters < MIN_DISPLAY_BODY) return ORDINARY;
  return {
    size,
    characters,
    bold: commonest(body, (draft) => draft.look!.bold && draft.kind !== 'contents')[0],
    font: commonest(body, (draft) => draft.look!.font)[0],
    color: commonest(body, (draft) => draft.look!.color)[0],
  };
}
