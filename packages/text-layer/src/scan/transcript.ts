import { isPdfxError, type Limits, type Span } from '@pdfx/core';
import { allowance } from '../allowance.ts';
import type { PageDraft } from '../page/read-page.ts';
import { MissingAsset } from '../pdfjs/assets.ts';
import type { Codecs } from '../pdfjs/codecs.ts';
import { isWorthAWarning } from '../visible/concealed.ts';
import { type Ink, inkUnder } from './ink.ts';
import { composePictures } from './picture.ts';

type InkOf = (span: Span) => Ink;

async function inkReader({ transcript, pictures, losses }: PageDraft, codecs: Codecs, limits: Limits): Promise<InkOf> {
  allowance.spendOperators(Math.floor((transcript.length * pictures.length) / 2));
  const page = await composePictures(pictures, codecs, limits, (error) => {
    if (isPdfxError(error)) throw error;
    losses.add(error instanceof MissingAsset ? 'asset' : 'picture');
  });
  return (span) => inkUnder(page, span);
}

/** Keeps the words of a searchable scan that its image shows, and withholds those over a black box or blank paper. */
export async function checkTranscript(draft: PageDraft, codecs: Codecs, limits: Limits): Promise<void> {
  const { geometry, transcript, concealed } = draft;
  // Where most of the text is plain to see, the image is a photograph or a backdrop, and unseen words are just hidden.
  const isScan = transcript.length > geometry.spans.length / 2;
  const inkOf: InkOf = isScan ? await inkReader(draft, codecs, limits) : () => 'blank';
  const unseen = new Set<Span>();
  for (const span of transcript) {
    const ink = inkOf(span);
    if (ink === 'print') continue;
    unseen.add(span);
    if (isWorthAWarning(span.text)) concealed.reasons.add(ink === 'black' ? 'covered' : 'invisible');
  }
  geometry.spans = geometry.spans.filter((span) => !unseen.has(span));
  geometry.scanLayer = transcript.length - unseen.size > geometry.spans.length / 2;
}
