import { isPdfxError, type Limits, type Span } from '@pdfx/core';
import { allowance } from '../allowance.ts';
import type { PageDraft } from '../page/read-page.ts';
import { MissingAsset } from '../pdfjs/assets.ts';
import type { Codecs } from '../pdfjs/codecs.ts';
import { isWorthAWarning } from '../visible/concealed.ts';
import { type Ink, inkUnder } from './ink.ts';
import { barsBeside, blankEnds, driftedWords } from './lines.ts';
import { composePictures } from './picture.ts';

/** In degrees: the lines of a scan that lay askew. */
const MAX_SKEW = 5;

async function readInks(
  { transcript, shapes, losses, concealed }: PageDraft,
  codecs: Codecs,
  limits: Limits,
): Promise<Map<Span, Ink>> {
  const pictures = shapes.filter(({ placement }) => placement);
  allowance.spendOperators(transcript.length * pictures.length);
  const picture = await composePictures(pictures, codecs, limits, (error) => {
    if (isPdfxError(error)) throw error;
    losses.add(error instanceof MissingAsset ? 'asset' : 'picture');
  });
  const inks = new Map(transcript.map((span) => [span, inkUnder(picture, span)]));
  const level = transcript.filter(({ style: { angle } }) => Math.min(angle, 360 - angle) < MAX_SKEW);
  for (const piece of blankEnds(level, inks)) inks.set(piece, 'print');
  for (const word of driftedWords(level, inks, picture)) inks.set(word, 'print');
  for (const bar of barsBeside(level, picture)) concealed.bars.push(bar);
  return inks;
}

/** Keeps the words of a searchable scan that its image shows, and withholds those over a black box or blank paper. */
export async function checkTranscript(draft: PageDraft, codecs: Codecs, limits: Limits): Promise<void> {
  const { geometry, transcript, concealed } = draft;
  // Where most of the text is plain to see, the image is a photograph or a backdrop, and unseen words are just hidden.
  const isScan = transcript.length > geometry.spans.length / 2;
  const inks = isScan ? await readInks(draft, codecs, limits) : undefined;
  const unseen = new Set<Span>();
  for (const span of transcript) {
    const ink = inks?.get(span) ?? 'blank';
    if (ink === 'print') continue;
    unseen.add(span);
    if (!isWorthAWarning(span.text)) continue;
    concealed.reasons.add(ink === 'black' ? 'barred' : 'invisible');
    if (ink === 'black') concealed.bars.push(span);
  }
  geometry.spans = geometry.spans.filter((span) => !unseen.has(span));
  geometry.scanLayer = transcript.length - unseen.size > geometry.spans.length / 2;
}
