import type { Reading } from './text/reading.ts';
import type { Transcript } from './text/transcript.ts';
import { type View, viewOf } from './text/view.ts';
import { indexWords } from './text/word-index.ts';
import type { Finding } from './types.ts';

/** The quick first pass over a text, which needs no word lists and no structure. Offsets are into the view. */
export interface Survey extends Reading {
  source: string;
  view: View;
  /** The values that their place in a table gives away. */
  given: Finding[];
}

export const inView = ({ fromSource }: View, { kind, start, end }: Finding): Finding => ({
  kind,
  start: fromSource(start),
  end: fromSource(end),
});

export function survey({ text: source, given, wording }: Transcript): Survey {
  const view = viewOf(source);
  const words = indexWords(view.text);
  return {
    source,
    view,
    ...words,
    wording,
    cues: wording.cuesIn(words),
    given: given.map((finding) => inView(view, finding)),
  };
}
